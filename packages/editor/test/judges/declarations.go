// Lists the declarations of each file named on standard input. See `index.ts`.
package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"regexp"
	"strings"
)

var directive = regexp.MustCompile(`^//go:(embed|no[a-z]+|systemstack|uintptr[a-z]+)\b`)
var usesIota = regexp.MustCompile(`\biota\b`)

func list(name string) [][]any {
	source, _ := os.ReadFile(name)
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, name, source, parser.ParseComments)
	if err != nil {
		return nil
	}
	found := [][]any{}
	text := func(from, to token.Pos) string {
		return strings.Join(strings.Fields(string(source[files.Position(from).Offset:files.Position(to).Offset])), " ")
	}
	add := func(path []string, node ast.Node, print string) {
		found = append(found, []any{path, files.PositionFor(node.Pos(), false).Line, files.PositionFor(node.End(), false).Line, print})
	}
	end := file.Name.End()
	for _, declaration := range file.Decls {
		above := ""
		for _, group := range file.Comments {
			for _, comment := range group.List {
				if end < comment.Pos() && comment.Pos() < declaration.Pos() && directive.MatchString(comment.Text) {
					above += comment.Text
				}
			}
		}
		end = declaration.End()
		if function, ok := declaration.(*ast.FuncDecl); ok {
			add([]string{function.Name.Name}, function, above+function.Doc.Text()+text(function.Pos(), function.End()))
			continue
		}
		group, given := declaration.(*ast.GenDecl), ""
		for index, spec := range group.Specs {
			own := group.Tok.String()
			if !group.Lparen.IsValid() {
				own += above + group.Doc.Text()
			}
			switch spec := spec.(type) {
			case *ast.ValueSpec:
				if len(spec.Values) > 0 || group.Tok == token.VAR {
					given = text(spec.Names[0].End(), spec.End())
				}
				own += spec.Doc.Text() + spec.Names[0].Name + given
				if group.Tok == token.CONST && usesIota.MatchString(given) {
					own += fmt.Sprint(index)
				}
				add([]string{spec.Names[0].Name}, spec, own)
			case *ast.TypeSpec:
				last, members := spec.End(), []*ast.Field{}
				switch kind := spec.Type.(type) {
				case *ast.StructType:
					last, members = kind.Fields.Opening, kind.Fields.List
				case *ast.InterfaceType:
					last, members = kind.Methods.Opening, kind.Methods.List
				}
				add([]string{spec.Name.Name}, spec, own+spec.Doc.Text()+text(spec.Pos(), last))
				for _, member := range members {
					name := ""
					if len(member.Names) > 0 {
						name = member.Names[0].Name
					}
					add([]string{spec.Name.Name, name}, member, member.Doc.Text()+text(member.Pos(), member.End()))
				}
			default:
				add([]string{""}, spec, own+text(spec.Pos(), spec.End()))
			}
		}
	}
	return found
}

func main() {
	for names := bufio.NewScanner(os.Stdin); names.Scan(); {
		json.NewEncoder(os.Stdout).Encode(list(names.Text()))
	}
}
