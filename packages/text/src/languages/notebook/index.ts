// Jupyter notebooks. Their text is their cells, which are laid out as Python.
import { language } from "../language.ts";
import { python } from "../python/index.ts";

const { layout, comment, indent, docstrings } = python;

export const notebook = language("notebook", ["ipynb"], { layout, comment, indent, docstrings, embeds: true });
