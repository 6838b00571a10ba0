// XML, and the formats that are XML.
import { isTemplate, language } from "../language.ts";

const EXTENSIONS =
  "xml svg xsd xsl xslt xhtml wsdl rss atom plist pom csproj fsproj vbproj vcxproj slnx props targets nuspec resx xaml xib storyboard";

export const xml = language("xml", EXTENSIONS.split(" "), {
  comment: "<!--",
  isDocument: true,
  isTemplate,
  // Some of these endings are also those of other formats.
  isDialect: (text) => !text.trimStart().startsWith("<") || isTemplate(text),
});
