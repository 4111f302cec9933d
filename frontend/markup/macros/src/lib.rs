//! Turns markup into calls of `markup::Tag`.

use proc_macro2::TokenStream;
use quote::{ToTokens, format_ident, quote};
use rstml::node::{KeyedAttribute, Node, NodeAttribute, NodeElement};
use syn::{Error, Result};

/// Leptos's `#[component]`, for a function that returns a `View`.
#[proc_macro_attribute]
pub fn component(_: proc_macro::TokenStream, function: proc_macro::TokenStream) -> proc_macro::TokenStream {
    let function = TokenStream::from(function);
    quote!(#[::leptos::component(transparent)] #function).into()
}

/// Markup as in Leptos's `view!`. It gives a `View`.
#[proc_macro]
pub fn view(markup: proc_macro::TokenStream) -> proc_macro::TokenStream {
    let expanded = rstml::parse(markup).and_then(|nodes| fragment(&nodes));
    expanded.unwrap_or_else(|error| error.to_compile_error()).into()
}

fn fragment(nodes: &[Node]) -> Result<TokenStream> {
    match nodes {
        [Node::Element(only)] => element(only),
        _ => with_children(quote!(::markup::Tag::fragment()), nodes),
    }
}

fn with_children(tag: TokenStream, nodes: &[Node]) -> Result<TokenStream> {
    let child = |node: &Node| match node {
        Node::Element(child) => element(child),
        Node::Text(text) => Ok(text.to_token_stream()),
        Node::Block(block) => Ok(quote!(#[allow(unused_braces)] #block)),
        other => Err(Error::new_spanned(other, "expected an element, a text in quotes or a block")),
    };
    let children = nodes.iter().map(child).collect::<Result<Vec<_>>>()?;
    Ok(quote!(#tag #(.child(#children))* .finish()))
}

fn keyed(attribute: &NodeAttribute) -> Result<&KeyedAttribute> {
    match attribute {
        NodeAttribute::Attribute(attribute) => Ok(attribute),
        other => Err(Error::new_spanned(other, "expected an attribute with a name")),
    }
}

fn element(element: &NodeElement<rstml::Infallible>) -> Result<TokenStream> {
    let attributes = element.attributes().iter().map(keyed).collect::<Result<Vec<_>>>()?;
    let (path, name) = (element.name(), element.name().to_string());
    if !name.contains(char::is_uppercase) {
        let calls = attributes.into_iter().map(attribute);
        return with_children(quote!(::markup::Tag::new(#name) #(#calls)*), element.children());
    }
    // A property without a value takes the variable of its name.
    let properties = attributes.into_iter().map(|property| {
        let key = &property.key;
        let value = property.value().map_or(key.to_token_stream(), ToTokens::to_token_stream);
        quote!(.#key(#value))
    });
    let children = match element.children() {
        [] => None,
        nodes => Some(fragment(nodes)?),
    };
    let children = children.map(|children| quote!(.children(::leptos::prelude::untrack(|| #children))));
    let builder = quote!(::leptos::component::component_props_builder(&#path));
    Ok(quote!(::markup::construct(&#path, #builder #(#properties)* #children .build())))
}

/// An attribute without a value is switched on.
fn attribute(attribute: &KeyedAttribute) -> TokenStream {
    let (key, value) =
        (attribute.key.to_string(), attribute.value().map_or(quote!(true), ToTokens::to_token_stream));
    match key.split_once(':').unwrap_or(("", &key)) {
        ("on", event) => {
            let event = format_ident!("{event}");
            quote!(.on(::leptos::ev::#event, #value))
        }
        ("prop", name) => quote!(.property(#name, #value)),
        ("", "node_ref") => quote!(.node_ref(#value)),
        ("", "inner_html") => quote!(.inner_html(#value)),
        ("", name) => quote!(.attribute(#name, #value)),
        _ => Error::new_spanned(&attribute.key, "this directive is not supported").to_compile_error(),
    }
}
