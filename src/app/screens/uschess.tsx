// The rating report of US Chess: it asks for what the event does not hold, lists any faults, and gives the three files.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { DbfFinding, DbfSectionOptions } from '../../uschess/index.js';
import { download } from '../files.js';
import { useEvent } from '../hooks.js';
import { recall, remember } from '../memory.js';
import { Dialog, Note } from '../ui/basics.js';
import { Check, Input, Values } from '../ui/fields.js';
import { attempt } from '../ui/report.js';
import { usChess as words } from '../words/papers.js';

interface Answer {
  findings: DbfFinding[];
  files: { name: string; base64: string }[];
}

const bytesOf = (base64: string): BlobPart => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));

export function USChessDialog(): VNode {
  const { connection, view } = useEvent();
  const [answer, setAnswer] = useState<Answer>();
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    const values = new Values(event.currentTarget as HTMLFormElement);
    const typed = Object.keys(words.fields).map((key) => [key, values.text(key)] as const);
    // A club's next event has the same answers.
    for (const [key, text] of typed) remember(`us-chess:${key}`, text);
    const sections = view.sections.map(({ id }, index): [string, DbfSectionOptions] => [
      id,
      {
        director: values.text(`director-${index}`),
        scholasticLevel: values.text(`level-${index}`),
        grandPrixPoints: values.number(`points-${index}`),
        fide: values.flag(`fide-${index}`),
      },
    ]);
    const query = {
      ...Object.fromEntries(typed),
      sections: JSON.stringify(Object.fromEntries(sections)),
      shorten: values.flag('shorten'),
    };
    attempt(words.title, () => connection.get<Answer>('exports/dbf', query).then(setAnswer))();
  };
  return (
    <Dialog title={words.title}>
      <p>{words.text}</p>
      <form
        class="stack"
        onSubmit={onSubmit}
        onInput={() => {
          setAnswer(undefined);
        }}
      >
        <div class="fields">
          {Object.entries(words.fields).map(([key, label]) => (
            <Input key={key} name={key} label={label} value={recall(`us-chess:${key}`)} />
          ))}
        </div>
        {view.sections.map(({ id }, index) => (
          <details key={id}>
            <summary>{words.ofSection(id)}</summary>
            <div class="fields">
              <Input name={`director-${index}`} label={words.sectionDirector} />
              <Input name={`level-${index}`} label={words.level} />
              <Input name={`points-${index}`} type="number" label={words.grandPrix} />
              <Check name={`fide-${index}`} label={words.fide} />
            </div>
          </details>
        ))}
        <Check name="shorten" label={words.shorten} />
        <div class="actions">
          <button class="primary">{words.make}</button>
          {answer?.files.map(({ name, base64 }) => (
            <button
              key={name}
              type="button"
              onClick={() => {
                download(name, bytesOf(base64));
              }}
            >
              {name}
            </button>
          ))}
        </div>
      </form>
      {answer?.findings[0] && (
        <Note tone={answer.files[0] ? 'warn' : 'bad'}>
          <ul>
            {answer.findings.map(({ severity, message }, index) => (
              <li key={index}>{severity === 'error' ? <strong>{message}</strong> : message}</li>
            ))}
          </ul>
        </Note>
      )}
    </Dialog>
  );
}
