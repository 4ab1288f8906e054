// Writes generated/*.d.ts from the protocol's schemas.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";

const generated = new URL("../generated/", import.meta.url);
mkdirSync(generated, { recursive: true });
for (const name of ["message", "request"]) {
  const file = new URL(`../../../proto/schema/${name}.schema.json`, import.meta.url);
  const schema = { ...JSON.parse(readFileSync(file, "utf8")), title: name };
  const options = { additionalProperties: false, ignoreMinAndMaxItems: true };
  writeFileSync(new URL(`${name}.d.ts`, generated), await compile(schema, name, options));
}
