// Values as C++ source.

/** enumerator("Gear", "very-light") is "Gear::VeryLight". */
export function enumerator(type: string, name: string): string {
  return `${type}::${name.replace(/(?:^|-)(.)/g, (_, letter: string) => letter.toUpperCase())}`;
}

export function quoted(text: string): string {
  return JSON.stringify(text);
}

/** A designated initialiser, so that the compiler checks the names against the struct. */
export function struct(members: Record<string, string | number | boolean>): string {
  const parts = Object.entries(members).map(([name, value]) => `.${name} = ${value}`);
  return `{${parts.join(", ")}}`;
}

export function array(type: string, name: string, rows: readonly (string | number)[]): string {
  const body = rows.map((row) => `    ${row},\n`).join("");
  return `constexpr std::array<${type}, ${rows.length}> ${name}{${body && `{\n${body}}`}};\n`;
}
