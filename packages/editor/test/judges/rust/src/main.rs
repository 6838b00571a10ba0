// Lists the declarations of each file named on standard input. See `index.ts`.
use quote::ToTokens;
use syn::{spanned::Spanned, Fields, ImplItem, Item, TraitItem};

fn quoted(text: &str) -> String {
    let escaped = |c: char| if c == ' ' || (c.is_ascii_graphic() && c != '"' && c != '\\') { c.to_string() } else { format!("<{}>", c as u32) };
    format!("\"{}\"", text.chars().map(escaped).collect::<String>())
}

/// Adds `print`, which is `node` without its members, and gives the path of those.
fn add(found: &mut Vec<String>, holder: &str, name: String, node: &impl ToTokens, print: &impl ToTokens) -> String {
    let (path, span) = (format!("{holder}{}", quoted(&name)), node.span());
    let text = print.to_token_stream().to_string().split_whitespace().collect::<Vec<_>>().join(" ");
    found.push(format!("[[{path}],{},{},{}]", span.start().line, span.end().line, quoted(&text)));
    path + ","
}

fn list(found: &mut Vec<String>, holder: &str, item: &Item) {
    let mut bare = item.clone();
    let name = match &mut bare {
        Item::Fn(own) => own.sig.ident.to_string(),
        Item::Const(own) => own.ident.to_string(),
        Item::Static(own) => own.ident.to_string(),
        Item::Enum(own) => own.ident.to_string(),
        Item::Type(own) => own.ident.to_string(),
        Item::Macro(own) => own.ident.as_ref().map_or(String::new(), |name| name.to_string()),
        Item::Impl(own) => (own.items.clear(), "impl".to_string()).1,
        Item::Trait(own) => (own.items.clear(), own.ident.to_string()).1,
        Item::Mod(own) => (own.content.iter_mut().for_each(|(_, items)| items.clear()), own.ident.to_string()).1,
        Item::Struct(own) => (if let Fields::Named(fields) = &mut own.fields { fields.named.clear() }, own.ident.to_string()).1,
        _ => String::new(),
    };
    let path = add(found, holder, name, item, &bare);
    match item {
        Item::Mod(own) => own.content.iter().flat_map(|(_, items)| items).for_each(|inner| list(found, &path, inner)),
        Item::Struct(own) => for field in own.fields.iter().filter(|field| field.ident.is_some()) {
            add(found, &path, field.ident.to_token_stream().to_string(), field, field);
        },
        Item::Impl(own) => for inner in &own.items {
            let name = match inner { ImplItem::Method(m) => m.sig.ident.to_string(), ImplItem::Const(c) => c.ident.to_string(), ImplItem::Type(t) => t.ident.to_string(), _ => String::new() };
            add(found, &path, name, inner, inner);
        },
        Item::Trait(own) => for inner in &own.items {
            let name = match inner { TraitItem::Method(m) => m.sig.ident.to_string(), TraitItem::Const(c) => c.ident.to_string(), TraitItem::Type(t) => t.ident.to_string(), _ => String::new() };
            add(found, &path, name, inner, inner);
        },
        _ => (),
    }
}

fn main() {
    for name in std::io::stdin().lines() {
        let Ok(file) = syn::parse_file(&std::fs::read_to_string(name.unwrap()).unwrap()) else { println!("null"); continue };
        let mut found = Vec::new();
        file.attrs.iter().for_each(|own| drop(add(&mut found, "", String::new(), own, own)));
        file.items.iter().for_each(|item| list(&mut found, "", item));
        println!("[{}]", found.join(","));
    }
}
