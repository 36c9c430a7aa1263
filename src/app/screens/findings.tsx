// What the audit finds, and whether the pairings are those of the rules.
import type { VNode } from 'preact';
import type { Verdict } from '../../desk/check.js';
import type { FindingView } from '../../http/index.js';
import { useAnswer, useEvent, useFeed } from '../hooks.js';
import { readable } from '../messages.js';
import { route, setParameters } from '../route.js';
import { Dialog, Empty, Heading, Note, Opener, Sentences, Waiting } from '../ui/basics.js';
import { Check } from '../ui/fields.js';
import { findings as words } from '../words/papers.js';
import { shell } from '../words/shell.js';

function CheckDialog(): VNode {
  const { connection } = useEvent();
  const { data, error } = useAnswer(() => connection.get<(Verdict & { section: string })[]>('check'), []);
  return (
    <Dialog title={words.check}>
      {!data && <Empty text={error?.message ?? words.checking} />}
      {data?.map(({ section, ok, roundsChecked, rounds }) => (
        <Note key={section} tone={ok ? 'good' : 'warn'}>
          {section && (
            <strong>
              <bdi>{section}</bdi>
            </strong>
          )}
          <Sentences
            list={
              ok
                ? [words.agree(roundsChecked)]
                : rounds.map(({ round, byHand }) => words.differs(round, byHand ?? false))
            }
          />
        </Note>
      ))}
    </Dialog>
  );
}

export function Findings(): VNode {
  const final = route.value.query.has('final');
  const { data, error } = useFeed<FindingView[]>('findings', { final });
  return (
    <>
      <Heading title={shell.screens.findings}>
        <Opener label={words.check} dialog={<CheckDialog />} />
      </Heading>
      <p class="muted">{words.text}</p>
      <Check
        label={words.final}
        checked={final}
        onChange={(isOn) => {
          setParameters({ final: isOn ? 1 : undefined });
        }}
      />
      {!data && <Waiting error={error} />}
      {data?.length === 0 && <Note tone="good">{words.none}</Note>}
      {data?.[0] && (
        <ul class="events">
          {data.map(({ message, warning, section }, index) => (
            <li key={index}>
              <p>{readable(message)}</p>
              <small>{section}</small>
              <span class={warning ? 'badge warn' : 'badge bad'}>{warning ? words.warning : words.breach}</span>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
