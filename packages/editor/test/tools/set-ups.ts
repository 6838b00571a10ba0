// Set-ups of each formatter, for tests that hold our result against that of the formatter's own command.

const LONG_WITH = `with open("${"a".repeat(36)}") as first, open("${"b".repeat(36)}") as second:\n    pass\n`;
const EXCEPT = "try:\n    pass\nexcept (KeyError, ValueError):\n    pass\n";
const SIGNS = "say( '✔ done ✖ ⚠ ℹ \u200b 👩‍💻' ) // ✔\n";
const UNTIDY = "a=f( 'x',[1,\n2,])\n";

const ruffExcludes = {
  "ruff.toml": 'extend = "base.toml"\nextend-exclude = ["*_pb2.py", "lib/*.py"]\n[format]\nexclude = ["*/old/*"]\n',
  "base.toml": 'exclude = ["*/migrations/*", "gen"]\n',
  ".gitignore": "out/\n",
};
const EXCLUDED = ["src/app/migrations/a.py", "src/gen/a.py", "a/x_pb2.py", "lib/deep/a.py", "a/b/old/a.py", "out/a.py"];
const untidyFiles = (names) => Object.fromEntries(names.map((name) => [name, UNTIDY]));

/** For each formatter: a name, the project's settings, and new files as a model sends them. */
export const SET_UPS = {
  ruff: [
    [
      "requires-python beside ruff.toml",
      { "pyproject.toml": '[project]\nrequires-python = ">=3.8"\n', "ruff.toml": "" },
      { "a.py": LONG_WITH },
    ],
    [
      "a newer requires-python",
      { "pyproject.toml": '[project]\nrequires-python = "<4, >3.10"\n[tool.ruff]\n' },
      { "a.py": LONG_WITH },
    ],
    [
      "a target for some files",
      { "ruff.toml": 'target-version = "py312"\n[per-file-target-version]\n"old/*.py" = "py38"\n' },
      { "a.py": LONG_WITH, "old/deep/a.py": LONG_WITH + EXCEPT },
    ],
    ["excludes", ruffExcludes, untidyFiles([...EXCLUDED, "src/a.py", "migrations/a.py", "old/a.py"])],
    ["includes", { "pyproject.toml": 'tool.ruff.include = ["src/**/*.py"]\r\n' }, untidyFiles(["src/a.py", "b.py"])],
  ],
  black: [
    ["its target", { "pyproject.toml": '[tool.black]\ntarget-version = ["py38", "py311"]\n' }, { "a.py": LONG_WITH }],
    ["no target", { "pyproject.toml": "[tool.black]\n" }, { "a.py": LONG_WITH }],
    [
      "underscores, beside a ruff that only lints",
      {
        "pyproject.toml":
          "[tool.black]\nskip_string_normalization = true\nskip_magic_trailing_comma = true\nextend_exclude = '^/gen/'\n",
        "ruff.toml": '[lint]\nselect = ["E"]\n',
      },
      untidyFiles(["a.py", "gen/a.py", "build/a.py"]),
    ],
  ],
  biome: [
    ["signs that it would print otherwise", { "biome.json": "{}" }, { "src/a.js": SIGNS }],
    [
      "a configuration that it extends, with overrides",
      {
        "biome.json":
          '{"extends": ["./shared/base.json"], "vcs": {"enabled": true, "clientKind": "git", "useIgnoreFile": true}}',
        "shared/base.json":
          '{"javascript": {"formatter": {"semicolons": "asNeeded"}}, "css": {"formatter": {"enabled": false}}}',
        ".gitignore": "out\n",
      },
      { "a.js": UNTIDY, "out/a.js": UNTIDY, "a.css": "a{b:c}" },
    ],
  ],
  prettier: [
    [
      "its ignore file",
      { ".prettierrc": "semi: false\n", ".prettierignore": "gen\n" },
      { "a.js": SIGNS, "gen/a.js": UNTIDY, "a.yaml": "a:   'b'\n" },
    ],
    [
      "beside a Biome whose formatter is off",
      { ".prettierrc": '{"singleQuote": true}', "biome.json": '{"formatter": {"enabled": false}}' },
      { "a.js": UNTIDY },
    ],
    [
      "a key of package.json",
      { "package.json": '{\n  "prettier": {\n    "useTabs": true\n  }\n}\n' },
      { "a.js": "if (a) {b({'c':1})}" },
    ],
  ],
  oxfmt: [
    ["its ignore patterns", { ".oxfmtrc.json": '{"ignorePatterns": ["gen"]}' }, { "a.js": SIGNS, "gen/a.js": UNTIDY }],
  ],
  gofmt: [["no settings", {}, { "a.go": 'package a\nvar s="✔"\n' }]],
  rustfmt: [
    [
      "an edition",
      { "Cargo.toml": '[package]\nname = "a"\nversion = "0.1.0"\nedition = "2021"\n' },
      { "a.rs": 'async fn f(){g("✔").await}\n' },
    ],
  ],
};
