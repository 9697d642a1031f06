// Times as the player's own locale writes them.
const CLOCK = { hour: "numeric", minute: "2-digit" } as const;
const DAY = { day: "numeric", month: "short" } as const;

// Making a format is slow, so each is made once, when it is first needed.
const formats: Record<string, Intl.DateTimeFormat> = {};
const OPTIONS = {
  today: CLOCK,
  thisYear: { ...DAY, ...CLOCK },
  earlier: { ...DAY, year: "numeric" },
} as const;

export function when(seconds: string): string {
  const date = new Date(Number(seconds) * 1000);
  const now = new Date();
  const earlier = date.getFullYear() === now.getFullYear() ? "thisYear" : "earlier";
  const age = date.toDateString() === now.toDateString() ? "today" : earlier;
  formats[age] ??= new Intl.DateTimeFormat(undefined, OPTIONS[age]);
  return formats[age].format(date);
}

/** "2026-12-25", which Swedish happens to write. */
export function today(): string {
  return new Date().toLocaleDateString("sv");
}
