import { asPaired } from '../model/changes/past.js';
import { shuffledIds } from '../model/commands/decisions.js';
import {
  fieldsOf,
  perform,
  propose,
  replayPatch,
  type Action,
  type Change,
  type Command,
  type CommandFields,
  type CommandResult,
  type Patch,
} from '../model/commands/table.js';
import type { GivenResult } from '../model/commands/results.js';
import { TournamentError } from '../model/errors.js';
import { groupsOf, requestsOf } from '../model/facts/index.js';
import { isComplete, lengthOf, roundInPlay } from '../model/formats.js';
import { scoringOf } from '../model/history/entry.js';
import { buildHistory } from '../model/history/history.js';
import { checkInListOf } from '../model/next-round/attendance.js';
import { KNOWS_MATCH, mayKnowMatch } from '../model/matches/find.js';
import { LIST_MATCHES, listMatches } from '../model/matches/list.js';
import { pairingInputOf, pastAttendance } from '../model/next-round/pairing-input.js';
import { readyAttendance } from '../model/next-round/plan.js';
import { readSnapshot } from '../model/snapshot/read.js';
import { accelerate, newState, noteSwitches } from '../model/snapshot/setup.js';
import { writeSnapshot } from '../model/snapshot/write.js';
import { boardsIn, fork, originOf, pairedRound, type State } from '../model/state/index.js';
import type {
  AccelerationMethod,
  Adjustment,
  AdjustmentOptions,
  AvoidedGroup,
  AvoidOptions,
  Board,
  BoardResult,
  ByeKind,
  CheckInList,
  CloseCheckInOptions,
  CorrectionOptions,
  DiscardOptions,
  EntryOptions,
  Erased,
  ErasureOptions,
  EventDetails,
  ForbiddenGroup,
  ForbidOptions,
  Format,
  Game,
  History,
  ListedMatch,
  LotsOptions,
  ManualPairing,
  PairedRound,
  PairingInput,
  PairingOptions,
  PairingSystem,
  PairingWarning,
  Player,
  PlayerCard,
  ReadonlyTournamentOptions,
  Prizes,
  Reasoned,
  RequestedBye,
  RoundOptions,
  RoundOrigin,
  ScoringRules,
  SeatingOptions,
  Settings,
  SettingsChanges,
  Standing,
  Tiebreak,
  TournamentSnapshot,
  WithdrawalOptions,
} from '../model/types/index.js';
import {
  asFunction,
  asList,
  asOptions,
  asRecord,
  copy,
  deepFreeze,
  refuseUnknown,
  type Given,
} from '../model/values/index.js';
import { boardOf, cardOf, detailsOf, gamesOf, missingResultsOf } from '../model/copies.js';
import { standingsOf } from './standings.js';
import { ownTiebreaks } from '../tiebreaks/list.js';
import { checkMayChange } from './guard.js';
import { Listeners } from './listeners.js';

/** Private access to a tournament, for the use of `Competition` only. */
interface Inside {
  stateOf(tournament: Tournament): State;
  /** Wraps a state in a tournament. If `run` is given, the tournament passes every command to it. */
  of(state: State, run?: (command: Command) => unknown): Tournament;
  /** Replaces a tournament's state. Returns a function that sends the patches to the tournament's listeners. */
  move(tournament: Tournament, state: State): (patches: readonly Patch[]) => void;
}

export let inside: Inside;

/** The option by which the constructor receives a ready-made state. */
const READY_STATE = Symbol('opened');

/**
 * One event, from the first registration to the final standings. `P` is the application's own type of player.
 *
 * Every change is a {@link Command} that goes through `run`. Each other method that changes the event runs one command.
 * A call that is refused throws a {@link TournamentError} and changes nothing. Arguments are copied, and methods return
 * copies. A getter returns the same frozen value until the next change.
 */
export class Tournament<P extends Player = Player> {
  #state: State;
  #inPlugIn = false;
  /** In a section of a competition, the function that runs the section's commands. */
  #runInCompetition: ((command: Command) => unknown) | undefined;
  readonly #listeners = new Listeners<Patch>();
  /** The getters' values, cached until the next change. */
  #getterCache: Record<string, unknown> | undefined;

  static {
    inside = {
      stateOf: (tournament) => tournament.#state,
      of(state, run) {
        const tournament = Tournament.#of(state);
        tournament.#runInCompetition = run;
        return tournament;
      },
      move(tournament, state) {
        tournament.#state = state;
        tournament.#getterCache = undefined;
        return (patches) => {
          tournament.#listeners.notify(patches);
        };
      },
    };
  }

  /** Creates an event with no round paired. */
  constructor(options: ReadonlyTournamentOptions<P>) {
    this.#state = (options as { [READY_STATE]?: State } | undefined)?.[READY_STATE] ?? newState(options);
    Object.defineProperty(this, 'subscribe', { value: this.subscribe.bind(this), writable: true, configurable: true });
  }

  /**
   * Checks and opens a snapshot from any release, or from `@echecs/tournament` 2.x. The saved acceleration is restored.
   * If you pass `acceleration`, it applies instead to the rounds still to be paired.
   */
  static fromJSON<P extends Player = Player>(
    snapshot: TournamentSnapshot,
    pairingSystem: PairingSystem<P>,
    acceleration?: AccelerationMethod,
  ): Tournament<P> {
    const state = readSnapshot(snapshot, asFunction(pairingSystem as PairingSystem, 'pairingSystem'));
    if (acceleration) accelerate(state, acceleration);
    noteSwitches(state, snapshot);
    return Tournament.#of(state);
  }

  static #of<P extends Player>(state: State): Tournament<P> {
    return new Tournament<P>({ [READY_STATE]: state } as never);
  }

  /** Returns an independent copy without the listeners. Cloning takes the same time for an event of any size. */
  clone(): Tournament<P> {
    return Tournament.#of(fork(this.#state));
  }

  /**
   * An independent copy of the event at the moment when a round had just been paired: with the players, numbers, results,
   * bans and settings that were known then, and that round's boards as they were first published.
   */
  asPaired(round: number): Tournament<P> {
    return Tournament.#of(asPaired(this.#state, pairedRound(this.#state, round)));
  }

  /** The whole event as plain JSON. */
  toJSON(): TournamentSnapshot {
    return this.#withPlugInGuard(() => writeSnapshot(this.#state));
  }

  /** The number of rounds that are paired: 0 before the first pairing. */
  get currentRound(): number {
    return this.#state.rounds.length;
  }

  /** The round that is being played. It is `currentRound`, unless later rounds were paired ahead of their time. */
  get roundInPlay(): number {
    return this.#frozen('roundInPlay', () => roundInPlay(this.#state));
  }

  /** The number of rounds in the event. A Swiss with no set length has `Infinity` until `finish` is called. */
  get rounds(): number {
    return lengthOf(this.#state);
  }

  /** Whether every round is paired and every board has its result. */
  get isComplete(): boolean {
    return isComplete(this.#state);
  }

  /** The players, in order of registration. */
  get players(): readonly (P & Player)[] {
    return this.#frozen('players', () => [...this.#state.players.values()] as P[]);
  }

  /** The number of registered players. */
  get playerCount(): number {
    return this.#state.players.size;
  }

  /** One list for each paired round, with its results in board order and then its byes. */
  get games(): readonly (readonly Game[])[] {
    return this.#frozen('games', () => gamesOf(this.#state));
  }

  /** The pairing function. */
  get system(): PairingSystem {
    return this.#state.system;
  }

  /** How the event is set up. */
  get settings(): Settings {
    return this.#frozen('settings', () => copy(this.#state.settings));
  }

  /** The event's tie-break codes. */
  get tiebreaks(): readonly string[] {
    return this.#frozen('tiebreaks', () => copy(this.#state.settings.tiebreaks));
  }

  /** Whether the event is a Swiss, a round robin or a knockout. */
  get format(): Format {
    return this.#state.settings.format;
  }

  /** The sport, if it is not chess. */
  get sport(): string | undefined {
    return this.#state.settings.sport;
  }

  /** What each outcome is worth, with every default filled in. */
  get scoring(): ScoringRules {
    return this.#frozen('scoring', () => scoringOf(this.#state));
  }

  /**
   * The event's name, place and so on. A section inherits missing details from its competition, and its name includes
   * the competition's name.
   */
  get details(): EventDetails {
    return this.#frozen('details', () => detailsOf(this.#state));
  }

  /** The prizes that are saved with the event. `awardPrizes` of `wallchart/reports` says who wins them. */
  get prizes(): Prizes | undefined {
    return this.settings.prizes;
  }

  /** Bonuses and penalties, oldest first. */
  get adjustments(): readonly Adjustment[] {
    return this.#frozen('adjustments', () => copy(this.#state.adjustments));
  }

  /** The byes asked for in rounds still to be paired, and every allocated bye that the arbiter chose. */
  get requestedByes(): readonly RequestedBye[] {
    return this.#frozen('requestedByes', () => copy(requestsOf(this.#state)));
  }

  /** The state of check-in for the next round, if that round has a check-in. */
  get checkInList(): CheckInList | undefined {
    return this.#frozen('checkInList', () => checkInListOf(this.#state));
  }

  /** The groups whose players may not meet. */
  get forbidden(): readonly ForbiddenGroup[] {
    return this.#frozen('forbidden', () => copy(groupsOf(this.#state, false)));
  }

  /** The groups whose players should not meet. */
  get avoided(): readonly AvoidedGroup[] {
    return this.#frozen('avoided', () => copy(groupsOf(this.#state, true)));
  }

  /** The ids of the people whose names were erased. */
  get erased(): readonly string[] {
    return this.#frozen('erased', () => [...this.#state.erased]);
  }

  /** Corrections and other interventions, oldest first. */
  get log(): readonly Change[] {
    return this.#frozen('log', () => [...this.#state.log] as Change[]);
  }

  /** The number of changes that the event has had. It is saved in the snapshot. */
  get revision(): number {
    return this.#state.revision;
  }

  /**
   * Ranks the players by score, or by the system's own ranking, and then by each tie-break in turn. By default the
   * event's own tie-breaks are used.
   */
  standings(tiebreaks: readonly Tiebreak<P>[] = ownTiebreaks(this), options?: RoundOptions): Standing[] {
    const round = this.#lastRoundToCount('standings', options);
    return this.#withPlugInGuard(() => standingsOf(this.#state, tiebreaks, round));
  }

  /** What happened to every player in every round. */
  history(options?: RoundOptions): History {
    return buildHistory(this.#state, this.#lastRoundToCount('history', options));
  }

  /** The boards of a round, by default the last one paired, with their numbers and results. */
  boards(round?: number): Board[] {
    return boardsIn(this.#state, round === undefined ? this.currentRound : pairedRound(this.#state, round)).map(
      boardOf,
    );
  }

  /** The boards without a result, from all rounds, including adjourned ones. */
  missingResults(): Board[] {
    return missingResultsOf(this.#state);
  }

  /** @hidden */
  [LIST_MATCHES](only?: string): ListedMatch[] {
    return this.#withPlugInGuard(() => listMatches(this.#state, only));
  }

  /** @hidden */
  [KNOWS_MATCH](id: string): boolean {
    return this.#withPlugInGuard(() => mayKnowMatch(this.#state, id));
  }

  /** One player's event, round by round. */
  card(id: string): PlayerCard<P & Player> {
    return cardOf(this.#state, id) as PlayerCard<P>;
  }

  /** Says who paired a round, and whether its pairing was edited afterwards. */
  originOf(round: number): RoundOrigin {
    return originOf(this.#state, pairedRound(this.#state, round));
  }

  /** Whether the arbiter paired this round by hand. */
  pairedByHand(round: number): boolean {
    return this.originOf(round).pairedBy === 'hand';
  }

  /**
   * The arguments that the pairing function gets for a round, by default the next one. For a paired round these are the
   * arguments from which it was paired, so you can check or explain the pairing.
   */
  pairingInput(round: number = this.currentRound + 1): PairingInput {
    const state = this.#state;
    if (round === this.currentRound + 1)
      return this.#withPlugInGuard(() => pairingInputOf(state, readyAttendance(state)));
    const then = asPaired(state, pairedRound(state, round));
    return pairingInputOf(then, pastAttendance(then, round));
  }

  /** Runs a command, and returns what the method of the same name returns. An unknown field is refused. */
  run<Type extends Action>(command: Command & { type: Type }): CommandResult<Type> {
    this.#checkMayChange();
    if (this.#runInCompetition) return this.#runInCompetition(command) as CommandResult<Type>;
    const { result, patch } = this.#withPlugInGuard(() => perform(this.#state, command));
    if (patch) this.#notify([patch]);
    return result as CommandResult<Type>;
  }

  /** Returns what `pairRound` would return, without changing the event. */
  previewRound(pairing?: Partial<ManualPairing> & PairingOptions, options?: PairingOptions): PairedRound {
    const command = commandFor('pairRound', asPairing(pairing), options);
    return this.#withPlugInGuard(() => propose(this.#state, command)).proposal?.result as PairedRound;
  }

  /**
   * Pairs the next round with the pairing function, or as the arbiter gives it. A manual pairing must seat exactly the
   * players to be paired; the Swiss rules that it breaks come back as `warnings`.
   */
  pairRound(pairing?: Partial<ManualPairing> & PairingOptions, options?: PairingOptions): PairedRound {
    return this.run(commandFor('pairRound', asPairing(pairing), options));
  }

  /** Pairs every remaining round of a round robin, so that its results may come in any order. */
  pairAll(options?: Reasoned): PairedRound[] {
    return this.run(commandFor('pairAll', {}, options));
  }

  /** Removes the current round's pairing. Its requested byes are kept for when the round is paired again. */
  unpairRound(options?: DiscardOptions): void {
    this.run(commandFor('unpairRound', {}, options));
  }

  /**
   * Exchanges the places of two players in the current round, whether they have a board, have the allocated bye or were
   * left out. If the two are opponents, they exchange colours.
   */
  swapPlayers(a: string, b: string, options?: SeatingOptions): PairingWarning[] {
    return this.run(commandFor('swapPlayers', { players: [a, b] }, options));
  }

  /**
   * Pairs two players who have no board, at the current round's first empty table. They lose any byes in that round.
   */
  addBoard(white: string, black: string, options?: SeatingOptions): PairingWarning[] {
    return this.run(commandFor('addBoard', { white, black }, options));
  }

  /**
   * Removes a board from the current round. Its players score nothing unless they are paired again. The other boards
   * keep their numbers.
   */
  removeBoard(white: string, black: string, options?: DiscardOptions): void {
    this.run(commandFor('removeBoard', { white, black }, options));
  }

  /**
   * Records the result of a board. The players may be named in either order, and sending the same result again changes
   * nothing. Without `round`, the result goes to the pair's only board that has none. You can name the board by `match`
   * instead, and give the result as a `score`.
   */
  recordResult(game: CommandFields['recordResult'], options?: Reasoned): void {
    this.run(commandFor('recordResult', asResult(game), options));
  }

  /** Corrects a result or finishes an adjourned game. With `black: ''` it sets the bye of a player who had no board. */
  updateResult(round: number, game: GivenResult, options?: CorrectionOptions): void {
    this.run(commandFor('updateResult', { ...asResult(game), round }, options));
  }

  /** Says who plays for a team in a round, board 1 first. `undefined` leaves a board empty. */
  setLineUp(round: number, team: string, members: readonly (string | undefined)[], options?: Reasoned): void {
    this.run(commandFor('setLineUp', { round, player: team, members }, options));
  }

  /**
   * Records one game of a match. The match gets its result when all its games are in or, in a match between two
   * players, as soon as the winner is certain.
   */
  recordBoard(game: BoardResult, options?: Reasoned): void {
    this.run(commandFor('recordBoard', asResult(game), options));
  }

  /** Corrects one game of a match. A `result` of `null` clears it. */
  updateBoard(game: Omit<BoardResult, 'result'> & { result: BoardResult['result'] | null }, options?: Reasoned): void {
    this.run(commandFor('updateBoard', asResult(game), options));
  }

  /** Removes a board's result or adjournment. */
  clearResult(round: number, white: string, black: string, options?: Reasoned): void {
    this.run(commandFor('clearResult', { round, white, black }, options));
  }

  /** Lets later rounds be paired as if the game were drawn. It scores nothing until `updateResult` finishes it. */
  adjourn(round: number, white: string, black: string, options?: Reasoned): void {
    this.run(commandFor('adjourn', { round, white, black }, options));
  }

  /** Records that a board was played with the colours reversed. Each player keeps their result. */
  reverseColors(round: number, white: string, black: string, options?: Reasoned): void {
    this.run(commandFor('reverseColors', { round, white, black }, options));
  }

  /** Registers a player, who is paired from the next round on. Their pairing number follows the event's seeding. */
  addPlayer(player: P | Player, options?: EntryOptions): void {
    this.run(commandFor('addPlayer', { player }, options));
  }

  /** Corrects a player's data; `undefined` removes a field. Once round 4 is paired this renumbers nobody. */
  updatePlayer(id: string, changes: Partial<P | Player> | Record<string, unknown>, options?: Reasoned): void {
    this.run(commandFor('updatePlayer', { player: id, changes }, options));
  }

  /** Deletes a player who was never paired. */
  removePlayer(id: string, options?: Reasoned): void {
    this.run(commandFor('removePlayer', { player: id }, options));
  }

  /** Replaces a player with a newcomer, who takes over the pairing number, boards, results, byes and bans. */
  replacePlayer(id: string, replacement: P | Player, options?: Reasoned): void {
    this.run(commandFor('replacePlayer', { player: id, replacement }, options));
  }

  /** Erases a person's own data from the event, its log and its past. Their id and their results stay. */
  erasePlayer(id: string, options?: ErasureOptions): Erased {
    return this.run(commandFor('erasePlayer', { player: id }, options));
  }

  /** Lets two players of equal rating exchange pairing numbers, until round 4 is paired. */
  exchangeNumbers(a: string, b: string, options?: Reasoned): void {
    this.run(commandFor('exchangeNumbers', { players: [a, b] }, options));
  }

  /**
   * Withdraws a player. From the next round on they are not paired or, in a round robin, they forfeit. A board that is
   * already paired still needs its result, unless `pairAll` paired it.
   */
  withdraw(id: string, options?: WithdrawalOptions): void {
    this.run(commandFor('withdraw', { player: id }, options));
  }

  /** Withdraws a player and takes them out of the standings. Their games stay for their opponents. */
  expel(id: string, options?: WithdrawalOptions): void {
    this.run(commandFor('expel', { player: id }, options));
  }

  /** Ends a withdrawal or an expulsion, from the next round on. */
  rejoin(id: string, options?: Reasoned): void {
    this.run(commandFor('rejoin', { player: id }, options));
  }

  /** Opens check-in for the next round. Reopening it brings back the players who were left out when it was closed. */
  openCheckIn(options?: Reasoned): void {
    this.run(commandFor('openCheckIn', {}, options));
  }

  /**
   * Records that a player has arrived, even after check-in has closed. Before round 1 the first call opens check-in.
   */
  checkIn(id: string, options?: Reasoned): void {
    this.run(commandFor('checkIn', { player: id }, options));
  }

  /** Cancels a player's check-in. If check-in is closed, the player is treated like the other absentees. */
  checkOut(id: string, options?: Reasoned): void {
    this.run(commandFor('checkOut', { player: id }, options));
  }

  /** Closes check-in. Players who have not checked in and have no bye are left out of the round, or withdrawn. */
  closeCheckIn(options?: CloseCheckInOptions): void {
    this.run(commandFor('closeCheckIn', {}, options));
  }

  /**
   * Gives a player a bye in a round that is not paired yet. This may be the allocated bye. It replaces an earlier
   * request.
   */
  requestBye(id: string, round: number, kind: ByeKind, options?: Reasoned): void {
    this.run(commandFor('requestBye', { player: id, round, kind }, options));
  }

  /** Cancels a requested bye. */
  cancelBye(id: string, round: number, options?: Reasoned): void {
    this.run(commandFor('cancelBye', { player: id, round }, options));
  }

  /** Forbids any two of these players to be paired with each other from now on. */
  forbidPairing(ids: readonly string[], options?: ForbidOptions): void {
    this.run(commandFor('forbidPairing', { players: ids }, options));
  }

  /** Keeps these players apart where a legal round allows it. Otherwise as few of them meet as possible, with a warning. */
  avoidPairing(ids: readonly string[], options?: AvoidOptions): void {
    this.run(commandFor('avoidPairing', { players: ids }, options));
  }

  /** Cancels `forbidPairing` and `avoidPairing` for exactly these players. */
  allowPairing(ids: readonly string[], options?: Reasoned): void {
    this.run(commandFor('allowPairing', { players: ids }, options));
  }

  /** Adds a bonus or, if negative, a penalty. It counts in the standings and for later pairings, but not in tie-breaks. */
  adjustScore(id: string, points: number, options: AdjustmentOptions): void {
    this.run(commandFor('adjustScore', { player: id, points }, options));
  }

  /** Changes the event's name, place and so on; `undefined` removes a field. */
  updateDetails(changes: EventDetails | Record<string, unknown>, options?: Reasoned): void {
    this.run(commandFor('updateDetails', { changes }, options));
  }

  /** Saves the event's prizes, in place of any that it has. `null` removes them. */
  setPrizes(prizes: Prizes | null, options?: Reasoned): void {
    this.run(commandFor('setPrizes', { prizes }, options));
  }

  /**
   * Saves your own tie-break values by player id, replacing any with the same name. The code `EXT:name` ranks by them.
   */
  setTiebreakValues(name: string, values: Readonly<Record<string, number>>, options?: Reasoned): void {
    this.run(commandFor('setTiebreakValues', { name, values }, options));
  }

  /** Draws lots for everyone, and saves them as the values named `LOTS`. */
  drawLots(options?: LotsOptions): void {
    const { random, reason } = asOptions(options, 'drawLots', ['random', 'reason']) as LotsOptions;
    this.run({ type: 'drawLots', players: this.#withPlugInGuard(() => shuffledIds(this.#state, random)), reason });
  }

  /** Changes the rounds, the tie-breaks, the scoring, the first colour or the half-point byes allowed. */
  updateSettings(changes: SettingsChanges, options?: Reasoned): void {
    this.run(commandFor('updateSettings', asRecord(changes, 'The changes'), options));
  }

  /** Makes the current round the last. The event is complete once its results are in. */
  finish(options?: Reasoned): void {
    this.run(commandFor('finish', {}, options));
  }

  /**
   * Undoes the latest change that has not been undone. Pass the patch that a listener received for it. Call it again
   * with the previous patch to go further back.
   */
  revert(patch: Patch, options?: Reasoned): void {
    this.run(commandFor('revert', { patch }, options));
  }

  /** Applies the patches that the listeners of another copy of this event received. If one fails, none is applied. */
  apply(patches: readonly Patch[]): void {
    this.#checkMayChange();
    if (this.#runInCompetition)
      throw new TournamentError('not-allowed', 'A section takes patches through its competition.');
    const state = fork(this.#state);
    const made = asList(patches, 'The patches').map((patch) => replayPatch(state, patch));
    this.#state = state;
    this.#notify(made);
  }

  /**
   * Calls `listener` synchronously after each change, and returns a function that unsubscribes it. An error thrown by
   * the listener goes only to `onError`. This method is bound, so you can pass it on as a plain function.
   */
  subscribe(listener: (change: Patch) => unknown, onError?: (error: unknown) => void): () => void {
    return this.#listeners.add(listener, onError);
  }

  #frozen<Value>(name: string, make: () => Value): Value {
    this.#getterCache ??= {};
    return (this.#getterCache[name] ??= deepFreeze(make())) as Value;
  }

  #lastRoundToCount(method: string, options: RoundOptions | undefined): number {
    return pairedRound(this.#state, asOptions(options, method, ['round']).round ?? this.currentRound, 0);
  }

  /** Runs code that calls plug-ins, and refuses any change that they try to make to the event. */
  #withPlugInGuard<T>(run: () => T): T {
    const outer = this.#inPlugIn;
    this.#inPlugIn = true;
    try {
      return run();
    } finally {
      this.#inPlugIn = outer;
    }
  }

  #checkMayChange(): void {
    checkMayChange(this, this.#inPlugIn);
  }

  #notify(patches: readonly Patch[]): void {
    if (patches.length > 0) this.#getterCache = undefined;
    this.#listeners.notify(patches);
  }
}

const asResult = (game: unknown): Given => asRecord(game, 'The result', 'invalid-result');

const asPairing = (pairing: unknown = {}): Given => asRecord(pairing, 'The pairing', 'invalid-pairing');

/** Builds the command for a method call. The options may hold any field of the command that `args` does not set. */
function commandFor<Type extends Action>(type: Type, args: Given, options: unknown): Command & { type: Type } {
  // Object.assign would hide these two keys from the later check for unknown fields.
  for (const key of ['type', '__proto__'])
    if (Object.hasOwn(args, key)) refuseUnknown(type, 'option', key, fieldsOf(type));
  const command = Object.assign({ type }, args) as Command & { type: Type };
  if (options === undefined) return command;
  const open = fieldsOf(type).filter((name) => args[name] === undefined);
  return Object.assign(command, asOptions(options, type, open));
}
