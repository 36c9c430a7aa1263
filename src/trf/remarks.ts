// Comments for people, in which a written file says what its records do not show.
import { oneLine } from './text.js';

/** A warning of the writer, or a finding of the audit. */
export interface Remark {
  code: string;
  round?: number;
  message: string;
}

const HEADING = /^### (Warning|Audit) \(([a-z-]+)(, round \d+)?\):/;

export function remarkLine(source: 'Warning' | 'Audit', { code, round, message }: Remark): string {
  const text = oneLine(message).replace(/^Round \d+: /, '');
  return `### ${source} (${code}${round ? `, round ${round}` : ''}): ${text}`;
}

/** What a line remarks on, if it is a remark. */
export const subjectOf = (line: string): string | undefined => HEADING.exec(line)?.[0];

/** Whether a line describes only the file that it stands in. Remarks on the event's past stay true in the next file. */
export function isPassingRemark(line: string): boolean {
  const [, source, code] = HEADING.exec(line) ?? [];
  return source === 'Warning' && code !== 'past-differs';
}
