/** A spreadsheet runs what begins like a formula, and some begin a cell at a semicolon too. */
const formulaStart = /(^|;)(?=[\s\p{Cf}"]*[=+\-@＝＋－＠])/gu;

const cell = (value: string | number) =>
  typeof value === "number"
    ? `${value}`
    : `"${value.replace(formulaStart, "$1'").replace(/"/g, '""')}"`;

/** The byte-order mark tells a spreadsheet that the file is UTF-8. */
export function csvOf<Column extends string>(
  columns: readonly Column[],
  rows: Record<Column, string | number>[],
): string {
  const lines = rows.map((row) => columns.map((column) => cell(row[column])).join());
  return `\ufeff${[columns.join(), ...lines].join("\r\n")}\r\n`;
}
