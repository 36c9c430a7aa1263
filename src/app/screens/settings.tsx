// An event's details and rules, once it exists.
import type { VNode } from 'preact';
import type { HttpCommand, SectionView } from '../../http/index.js';
import { splitTime } from '../../text/dates.js';
import { closeDialog } from '../dialogs.js';
import { useEvent } from '../hooks.js';
import { forgetEvent } from '../ledger.js';
import { go, linkTo } from '../route.js';
import { ask } from '../server.js';
import { Card, Dialog, Heading, Opener } from '../ui/basics.js';
import { Check, Input, type Values } from '../ui/fields.js';
import { Form, FormDialog } from '../ui/form.js';
import { attempt } from '../ui/report.js';
import { common, isolated } from '../words/common.js';
import { settings as words, setup } from '../words/setup.js';
import { shell } from '../words/shell.js';
import { systemName } from './catalog.js';
import { dateFieldType, DetailFields, DETAILS, readRules, RuleFields } from './choices.js';
import { SaveCopy } from './publish.js';
import { Confirm } from './repair.js';

function detailsCommand(values: Values): HttpCommand & { type: 'updateDetails' } {
  const changed = ['name', ...DETAILS].filter((name) => values.changed(name));
  const changes = Object.fromEntries(changed.map((name) => [name, values.text(name)]));
  return { type: 'updateDetails', changes, remove: changed.filter((name) => changes[name] === undefined) };
}

function Rules({ section }: { section: SectionView }): VNode {
  const { view } = useEvent();
  const entered = view.sections.filter(({ stage }) => stage === undefined);
  const commands = (values: Values): HttpCommand[] => {
    const isChanged =
      Object.keys(readRules(values)).length > 0 ||
      ['rounds', 'halfByes', 'timeControl'].some((name) => values.changed(name));
    if (values.flag('all') && !isChanged) throw new Error(words.nothingToCopy);
    return (values.flag('all') ? entered : [section]).flatMap(({ id }): HttpCommand[] => {
      const settings: HttpCommand = {
        type: 'updateSettings',
        section: id,
        ...readRules(values),
        // An empty field is sent as null, which leaves the length open or takes the limit away.
        ...(values.changed('rounds') && { rounds: values.number('rounds') ?? null }),
      };
      const all: HttpCommand[] = [settings];
      if (values.changed('halfByes'))
        all.push({ type: 'limitHalfByes', section: id, halfByes: values.number('halfByes') ?? null });
      if (values.changed('timeControl')) all.push({ ...detailsCommand(values), section: id });
      return all;
    });
  };
  return (
    <Form action={words.saveRules} commands={commands}>
      {section.format === 'swiss' && (
        <Input name="rounds" type="number" label={setup.rounds} hint={setup.roundsHint} value={section.rounds} />
      )}
      {view.kind === 'competition' && (
        <Input
          name="timeControl"
          label={words.ownTimeControl}
          placeholder={view.details.timeControl}
          value={section.organiser?.settings.details.timeControl}
        />
      )}
      <RuleFields section={section} />
      {entered.length > 1 && section.stage === undefined && <Check name="all" label={words.forAll} />}
    </Form>
  );
}

/** Dates the rounds of a club's season, which follow each other at one interval. */
const SeriesDialog = ({ section }: { section: SectionView }): VNode => (
  <FormDialog
    title={words.series}
    action={words.saveDates}
    commands={(values) => ({
      type: 'setRoundDate',
      section: section.id,
      round: Number(values.text('round')),
      text: `${values.needed('day')} ${values.needed('time')}`.trim(),
      every: values.number('every'),
    })}
  >
    <Input name="round" type="number" label={words.fromRound} value={section.currentRound + 1} required />
    <Input name="every" type="number" label={words.every} value={7} required />
    <Input name="day" type="date" label={words.day} required />
    <Input name="time" type="time" label={words.time} />
  </FormDialog>
);

function RoundDates({ section }: { section: SectionView }): VNode {
  const { id, rounds, currentRound, roundDates = [] } = section;
  const numbers = Array.from({ length: rounds ?? currentRound + 1 }, (_, index) => index + 1);
  const hasSections = useEvent().view.sections.length > 1 && section.stage === undefined;
  const commands = (values: Values): HttpCommand[] => {
    const isForAll = values.flag('all');
    const changed = numbers.filter((round) => values.changed(`day-${round}`) || values.changed(`time-${round}`));
    if (isForAll && changed.length === 0) throw new Error(words.nothingToCopy);
    return changed.map((round) => ({
      type: 'setRoundDate',
      section: isForAll ? undefined : id,
      round,
      text: `${values.needed(`day-${round}`)} ${values.needed(`time-${round}`)}`.trim() || undefined,
    }));
  };
  const fields = numbers.map((round) => {
    const { day, time } = splitTime(roundDates[round - 1] ?? '');
    return (
      <div key={round} class="controls">
        <Input name={`day-${round}`} type={dateFieldType(day)} label={common.roundNumber(round)} value={day} />
        <Input name={`time-${round}`} type="time" label={words.timeOf(round)} value={time} />
      </div>
    );
  });
  return (
    <Card title={words.dates} actions={<Opener label={words.series} dialog={<SeriesDialog section={section} />} />}>
      <Form action={words.saveDates} commands={commands}>
        <div class="fields whole dates">{fields}</div>
        {hasSections && <Check name="all" label={words.datesForAll} />}
      </Form>
    </Card>
  );
}

/** The names under which the section's tie-breaks take values: `LOTS`, and each name that follows `EXT:`. */
const valueNames = ({ tiebreaks }: SectionView): string[] =>
  tiebreaks.flatMap((code) => /^(?:EXT:(.+?)(?:\/R)?|(LOTS)(?:\/.*)?)$/i.exec(code)?.slice(1).find(Boolean) ?? []);

/** The command replaces all the values of one name, so the form holds everyone's. */
function ValuesDialog({ section, name }: { section: SectionView; name: string }): VNode {
  const known = new Map(Object.entries(section.organiser?.tiebreakValues ?? {}));
  const commands = (values: Values): HttpCommand => {
    const texts = values.all('value');
    const given = section.players.flatMap(({ id }, index) =>
      texts[index] ? [[id, Number(texts[index])] as const] : [],
    );
    return { type: 'setTiebreakValues', section: section.id, name, values: Object.fromEntries(given) };
  };
  return (
    <FormDialog title={words.values(name)} text={words.valuesText} action={common.save} commands={commands} wide>
      {section.players.map((player) => (
        <Input
          key={player.id}
          name="value"
          type="number"
          label={isolated(player.name)}
          value={known.get(player.id)?.[name]}
        />
      ))}
    </FormDialog>
  );
}

function DeleteDialog(): VNode {
  const { view } = useEvent();
  const remove = async (): Promise<void> => {
    await ask(`events/${encodeURIComponent(view.id)}`, { method: 'DELETE' });
    forgetEvent(view.id);
    go(linkTo(undefined));
  };
  return (
    <Dialog title={words.remove}>
      <p>{words.removeText}</p>
      <div class="actions">
        <SaveCopy />
        <button class="danger" onClick={attempt(words.remove, remove)}>
          {words.removeAction}
        </button>
        <button onClick={closeDialog}>{common.cancel}</button>
      </div>
    </Dialog>
  );
}

export function Settings(): VNode {
  const { view, section } = useEvent();
  return (
    <>
      <Heading title={shell.screens.settings} />
      <Card title={setup.basics}>
        <Form action={words.saveDetails} commands={detailsCommand}>
          <Input name="name" label={setup.name} value={view.name} whole />
          <DetailFields details={view.details} />
        </Form>
      </Card>
      <Card title={[words.rules, section.id, systemName(section.system)].filter(Boolean).join(' · ')}>
        <Rules section={section} />
        <div class="actions tools">
          {valueNames(section).includes('LOTS') && (
            <Confirm label={words.lots} text={words.lotsText} command={{ type: 'drawLots', section: section.id }} />
          )}
          {valueNames(section).map((name) => (
            <Opener key={name} label={words.values(name)} dialog={<ValuesDialog section={section} name={name} />} />
          ))}
        </div>
      </Card>
      <RoundDates section={section} />
      <div class="actions">
        <Opener label={words.remove} look="danger" dialog={<DeleteDialog />} />
      </div>
    </>
  );
}
