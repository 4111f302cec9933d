//! Listeners, timers and tasks that end with the component that started them.

use std::{
    cell::Cell,
    future::poll_fn,
    pin::Pin,
    rc::Rc,
    task::{Poll, Waker},
};

use leptos::prelude::*;
use send_wrapper::SendWrapper;
use wasm_bindgen::{JsCast, closure::Closure};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Element, Event, EventTarget, KeyboardEvent, ResizeObserver};

use super::keys;

/// Like `on_cleanup`, for closures that hold the browser's objects.
pub fn on_leave(clean_up: impl FnOnce() + 'static) {
    let clean_up: SendWrapper<Box<dyn FnOnce()>> = SendWrapper::new(Box::new(clean_up));
    on_cleanup(move || clean_up.take()());
}

pub fn listen<E: JsCast>(target: &EventTarget, name: &'static str, handler: impl Fn(E) + 'static) {
    listen_boxed(target.clone(), name, false, Box::new(move |event| handler(event.unchecked_into())));
}

/// Hears an event before anything on the page does.
pub fn intercept<E: JsCast>(name: &'static str, handler: impl Fn(E) + 'static) {
    listen_boxed(window().into(), name, true, Box::new(move |event| handler(event.unchecked_into())));
}

fn listen_boxed(target: EventTarget, name: &'static str, capture: bool, handler: Box<dyn Fn(Event)>) {
    let owner = Owner::current().map(|owner| owner.downgrade());
    let listener =
        Closure::<dyn Fn(Event)>::new(move |event| match owner.as_ref().and_then(|owner| owner.upgrade()) {
            Some(owner) => owner.with(|| handler(event)),
            None => handler(event),
        });
    _ = target.add_event_listener_with_callback_and_bool(name, listener.as_ref().unchecked_ref(), capture);
    on_leave(move || {
        _ = target.remove_event_listener_with_callback_and_bool(
            name,
            listener.as_ref().unchecked_ref(),
            capture,
        );
    });
}

/// Hears keys pressed anywhere on the screen, except in a text field, under a dialog or with Alt held.
/// The handler says whether it used the key. With Ctrl or Cmd held, the key comes as `Ctrl+z`.
pub fn on_keys(handler: impl Fn(&str, &KeyboardEvent) -> bool + 'static) {
    listen(&window(), "keydown", move |event: KeyboardEvent| {
        let busy = super::find("dialog[open]").or_else(|| super::closest(&event, "input, select, textarea"));
        let control = if event.ctrl_key() || event.meta_key() { "Ctrl+" } else { "" };
        if busy.is_none()
            && !event.alt_key()
            && !event.default_prevented()
            && handler(&format!("{control}{}", keys::key(&event)), &event)
        {
            event.prevent_default();
        }
    });
}

/// Reports an element's width and height now and whenever they change.
pub fn on_resize(element: &Element, handler: impl Fn(f64, f64) + 'static) {
    let watched = element.clone();
    let report = move || handler(watched.client_width().into(), watched.client_height().into());
    report();
    let listener = Closure::<dyn Fn()>::new(report);
    if let Ok(observer) = ResizeObserver::new(listener.as_ref().unchecked_ref()) {
        observer.observe(element);
        on_leave(move || {
            observer.disconnect();
            drop(listener);
        });
    }
}

pub async fn sleep(millis: u32) {
    let mut start = |resolve, _| {
        _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(&resolve, millis as i32);
    };
    _ = JsFuture::from(js_sys::Promise::new(&mut start)).await;
}

/// Waits until the browser is about to draw.
pub async fn next_frame() {
    let mut start = |resolve, _| _ = window().request_animation_frame(&resolve);
    _ = JsFuture::from(js_sys::Promise::new(&mut start)).await;
}

/// Waits until the browser has drawn what has changed, unless the page is hidden.
pub async fn frame_drawn() {
    if !document().hidden() {
        next_frame().await;
    }
    sleep(0).await;
}

/// Keeps work that can wait out of the frame that answers a press.
pub fn after_frame(work: impl FnOnce() + 'static) {
    let work: Box<dyn FnOnce()> = Box::new(work);
    spawn_detached(async move {
        frame_drawn().await;
        work();
    });
}

/// Runs a task until it ends or the current component goes, so it may use that component's signals.
pub fn spawn(task: impl Future<Output = ()> + 'static) {
    spawn_boxed(Box::pin(task));
}

fn spawn_boxed(mut task: Pin<Box<dyn Future<Output = ()>>>) {
    let waker = Rc::new(Cell::new(None::<Waker>));
    let alive = Rc::downgrade(&waker);
    // Waking the task has it dropped at once, and with it whatever it keeps busy.
    on_leave(move || _ = waker.take().map(Waker::wake));
    let owner = Owner::current().map(|owner| owner.downgrade());
    spawn_local(poll_fn(move |context| {
        let (Some(owner), Some(())) = (
            owner.as_ref().and_then(|owner| owner.upgrade()),
            alive.upgrade().map(|waker| waker.set(Some(context.waker().clone()))),
        ) else {
            return Poll::Ready(());
        };
        owner.with(|| untrack(|| task.as_mut().poll(context)))
    }));
}

/// Runs a task to its end whatever happens to the screen. It must keep to signals that are statics.
pub fn spawn_detached(task: impl Future<Output = ()> + 'static) {
    let task: Pin<Box<dyn Future<Output = ()>>> = Box::pin(task);
    spawn_local(task);
}

pub fn after(millis: u32, action: impl FnOnce() + 'static) {
    spawn(async move {
        sleep(millis).await;
        action();
    });
}

pub fn every(millis: u32, action: impl Fn() + 'static) {
    spawn(async move {
        loop {
            sleep(millis).await;
            action();
        }
    });
}

/// Runs now, and again whenever a signal that it read changes. Unlike `Effect::new`, it is compiled once.
pub fn watch(effect: impl FnMut() + 'static) {
    fn boxed(effect: Box<dyn FnMut()>) {
        Effect::new(effect);
    }
    boxed(Box::new(effect));
}
