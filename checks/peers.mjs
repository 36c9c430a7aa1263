// Other Dutch engines, run as programs on an event's next round.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { toTRF } from 'wallchart/trf';
import { attempt } from '../bench/support.mjs';

/** The options of `parseArgs` that give their paths: bbpPairings' program, and the folder of Gacrux's sources. */
export const PEER_OPTIONS = { bbp: { type: 'string' }, gacrux: { type: 'string' } };

const COMMANDS = {
  bbp: (path, file) => [path, '--dutch', file, '-p'],
  gacrux: (path, file) => [
    'python3',
    join(path, 'pairingchecker.py'),
    '-b',
    'utf-8',
    '-i',
    file,
    '-p',
    '-dT',
    '-m',
    'dutch',
  ],
};

/** As the engines write them: `white black`, and the bye as `id 0`. The ids must be the starting numbers. */
export function ourBoards(tournament) {
  const { pairings = [], byes = [] } = attempt(() => tournament.previewRound()) ?? {};
  return [...pairings.map(({ white, black }) => `${white} ${black}`), ...byes.map(({ player }) => `${player} 0`)];
}

/** A peer's boards, none if it finds no legal pairing, and the CPU time of its process, which bash measures. */
export function askPeer(peer, path, tournament) {
  const folder = mkdtempSync(join(tmpdir(), 'wallchart-'));
  try {
    const file = join(folder, 'event.trf');
    writeFileSync(file, toTRF(tournament));
    const script = ['-c', 'TIMEFORMAT="%3U %3S"; time "$@"', 'bash', ...COMMANDS[peer](path, file)];
    const { stdout, stderr } = spawnSync('bash', script, { encoding: 'utf8', env: { ...process.env, LC_ALL: 'C' } });
    const [count, ...boards] = stdout.trim().split(/\r?\n/);
    const answered = count === String(boards.length) || stderr.includes('No valid pairing exists');
    if (!answered) throw new Error(`${peer} gave no pairing: ${stdout}${stderr}`);
    const [user, system] = stderr.trim().split(/\s/).slice(-2).map(Number);
    return { boards: boards.map((board) => board.replace(/\s+/, ' ')), milliseconds: 1000 * (user + system) };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export const sameBoards = (a, b) => a.toSorted().join() === b.toSorted().join();

/** Calls one of Gacrux's command lines many times in one process, since starting Python costs the most. */
const DRIVER = `
import contextlib, importlib, io, json, sys, time
name = sys.argv[1]
program = getattr(importlib.import_module(name), name)
outputs = []
for arguments in json.load(sys.stdin):
    sys.argv[1:] = ['-b', 'utf-8'] + arguments
    started = time.process_time()
    with contextlib.redirect_stdout(io.StringIO()) as output:
        try:
            run = program()
            if name == 'tournamentgenerator':
                run.read_command_line()
                run.process_tournaments()
            else:
                run.common_main()
        except (Exception, SystemExit) as error:
            print('failed:', repr(error))
    outputs.append({'text': output.getvalue(), 'milliseconds': 1000 * (time.process_time() - started)})
json.dump(outputs, sys.stdout)
`;

/** What each call printed, and its CPU time. `folder` holds Gacrux's sources. */
export function callGacrux(folder, program, calls) {
  const options = { cwd: folder, input: JSON.stringify(calls), encoding: 'utf8', maxBuffer: 2 ** 28 };
  return JSON.parse(execFileSync('python3', ['-B', '-c', DRIVER, program], options));
}

export const runGacrux = (folder, program, calls) => callGacrux(folder, program, calls).map(({ text }) => text);
