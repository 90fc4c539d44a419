/** Tests that kill things shorten this, and with it every time below but the ledger's. */
const LOCK = Number(process.env.ARCANA_TEST_LOCK_MS) || 20_000;

export const LEDGER_DAYS = 7;

/** In milliseconds. */
export const TIMES = {
  /** How long a job stays a silent worker's, and a run a silent leader's. */
  lock: LOCK,
  /** BullMQ takes back a job at the first of these checks after its lock has lapsed, or at worst the second. */
  stallCheck: LOCK / 4,
  /** What a job should take: long beside a trip to Redis, and short beside what one minds playing again. */
  job: LOCK / 20,
  /** Between a leader's or a worker's signs of life. */
  beat: LOCK / 20,
  /** Between looks, while a worker waits for a run or a leader for a worker. */
  look: LOCK / 100,
  /** How long a wait for a worker, or for Redis's first answer, goes unsaid. */
  patience: LOCK / 8,
  /** How long a worker that has gone silent still counts. */
  silence: LOCK / 2,
  /** How long a run's keys outlast whoever kept them. */
  life: LOCK * 30,
  ledger: LEDGER_DAYS * 24 * 60 * 60 * 1000,
  /** How long a process that is ending spends on tidying Redis. */
  farewell: 2_000,
} as const;
