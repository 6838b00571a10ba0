// Vue and Svelte components. Only their scripts are checked.
import { language } from "../language.ts";
import { typescript } from "../typescript/index.ts";

const CHECKED =
  /<!--.*?-->|^<script(?![^>]*\s(?:type=["']?(?!["']|module|text\/javascript)|lang=["']?(?!["']|[jt]sx?\b|typescript))).*?<\/script>/gms;

export const component = language("component", ["vue", "svelte"], {
  layout: typescript.layout,
  embeds: true,
  isCheckedInPart: (text) => text.replace(CHECKED, "").trim() !== "",
});
