//! An element while its attributes and children are being added. No method is inlined, which is the point.

use leptos::{
    attr::{
        AttributeValue,
        any_attribute::{AnyAttribute, IntoAnyAttribute},
        custom::custom_attribute,
    },
    ev::{self, EventDescriptor},
    html::{self, ElementType},
    prelude::*,
    svg,
    tachys::{
        html::{
            element::{InnerHtmlValue, inner_html},
            node_ref::node_ref,
            property::{IntoProperty, prop},
        },
        view::iterators::StaticVec,
    },
    wasm_bindgen::JsCast,
    web_sys::Event,
};

use crate::View;

struct Parts {
    /// Empty for a fragment, which has children alone.
    name: &'static str,
    attributes: Vec<AnyAttribute>,
    children: Vec<AnyView>,
}

pub struct Tag(Box<Parts>);

impl Tag {
    #[inline(never)]
    pub fn new(name: &'static str) -> Self {
        Self(Box::new(Parts { name, attributes: Vec::new(), children: Vec::new() }))
    }

    pub fn fragment() -> Self {
        Self::new("")
    }

    #[inline(never)]
    fn with(mut self, attribute: impl IntoAnyAttribute) -> Self {
        self.0.attributes.push(attribute.into_any_attr());
        self
    }

    #[inline(never)]
    pub fn attribute(self, name: &'static str, value: impl AttributeValue) -> Self {
        self.with(custom_attribute(name, value))
    }

    #[inline(never)]
    pub fn property(self, name: &'static str, value: impl IntoProperty) -> Self {
        self.with(prop(name, value))
    }

    #[inline(never)]
    pub fn inner_html(self, markup: impl InnerHtmlValue) -> Self {
        self.with(inner_html(markup))
    }

    #[inline(never)]
    pub fn node_ref<E: ElementType<Output: JsCast + 'static>>(self, reference: NodeRef<E>) -> Self {
        self.with(node_ref::<E, _>(reference))
    }

    pub fn on<E: EventDescriptor<EventType: JsCast>>(
        self,
        event: E,
        mut handler: impl FnMut(E::EventType) + 'static,
    ) -> Self {
        self.on_boxed(ev::Custom::new(event.name()), Box::new(move |event| handler(event.unchecked_into())))
    }

    #[inline(never)]
    fn on_boxed(self, event: ev::Custom<Event>, handler: Box<dyn FnMut(Event)>) -> Self {
        self.with(ev::on(event, handler))
    }

    #[inline(never)]
    pub fn child(mut self, child: impl Into<View>) -> Self {
        self.0.children.push(child.into().into_any());
        self
    }

    #[inline(never)]
    pub fn finish(self) -> View {
        let Parts { name, attributes, children } = *self.0;
        if name.is_empty() {
            return View::of(children);
        }
        let children = StaticVec::from(children);
        match name {
            "svg" => View::of(svg::svg().add_any_attr(attributes).child(children)),
            "path" => View::of(svg::path().add_any_attr(attributes)),
            "circle" => View::of(svg::circle().add_any_attr(attributes)),
            _ => View::of(html::custom(name).add_any_attr(attributes).child(children)),
        }
    }
}
