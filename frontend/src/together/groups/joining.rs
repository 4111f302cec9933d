//! Making a group, and joining one by its link.

use markup::prelude::*;
use shared::{
    api::{Group, GroupJoining, Invitation, NewGroup},
    route::Route,
    together::MAX_GROUP_NAME,
};

use super::own_groups;
use crate::{
    platform::{http, router, site},
    store::account,
    text::{Complaint, t},
    together::{
        controls::{OwnName, required},
        requests::{Errand, take_part},
    },
    ui::{Button, Field, Form, Look, Page, Panel, dynamic, fetched, icon, icons, list, nothing},
};

fn row(Group { id, name, members, .. }: Group) -> View {
    view! {
        <li class="row">
            <a class="row-link" href=site::href(Route::Groups(Some(id)))>
                {icon(icons::PEOPLE)}
                <span class="row-text"><strong dir="auto">{name}</strong><small>{t!("group-members", members = members.len())}</small></span>
            </a>
        </li>
    }
}

pub fn list_page() -> View {
    let (groups, name, person, (errand, problem)) =
        (own_groups(), RwSignal::new(String::new()), OwnName::new(), Errand::of_form());
    let create = move || -> Result<(), Complaint> {
        let new = NewGroup { name: required(&name.get(), MAX_GROUP_NAME)?, person: Some(person.take()?) };
        errand.run(async move {
            let Group { id, .. } = take_part("/api/groups", &new).await?;
            router::go(&Route::Groups(Some(id)).to_string());
            Ok(())
        });
        Ok(())
    };
    view! {
        <Page title=t!("groups-title") lead=t!("group-lead") class="narrow together">
            <section class="panel if-any">
                <h2>{t!("group-list")}</h2>
                <ul class="rows">{dynamic(move || list(groups().into_iter().map(row)))}</ul>
            </section>
            <Panel title=t!("group-new")>
                <Form on_submit=create problem buttons=view! { <Button label=t!("group-create") look=Look::Primary disabled=errand.busy() /> }>
                    <Field label=t!("group-name") value=name placeholder=t!("group-name-example") />
                    {person.field_if_missing()}
                </Form>
            </Panel>
            <p class="hint">{t!("group-how-to-join")}</p>
        </Page>
    }
}

pub fn invitation(code: String) -> View {
    let path = format!("/api/invitations/{code}");
    let content = fetched(move || path.clone(), move |reply| Ok(invited(http::reply(reply)?, code.clone())));
    view! { <Page title=t!("group-invitation") class="narrow together">{content}</Page> }
}

fn invited(Invitation { name, joined }: Invitation, code: String) -> View {
    if let Some((id, _)) =
        joined.filter(|(_, persons)| persons.contains(&account::name()) && !account::is_shared())
    {
        router::replace(&Route::Groups(Some(id)).to_string());
        return nothing();
    }
    let (person, (errand, problem)) = (OwnName::new(), Errand::of_form());
    let join = move || -> Result<(), Complaint> {
        let joining = GroupJoining { code: code.clone(), name: Some(person.take()?) };
        errand.run(async move {
            let Group { id, .. } = take_part("/api/groups/join", &joining).await?;
            router::replace(&Route::Groups(Some(id)).to_string());
            Ok(())
        });
        Ok(())
    };
    view! {
        <section class="panel">
            <h2>{t!("group-invited", group = name)}</h2>
            <p class="hint">{t!("group-join-lead")}</p>
            <Form on_submit=join problem buttons=view! { <Button label=t!("together-join") look=Look::Primary disabled=errand.busy() /> }>
                {person.field(false)}
            </Form>
        </section>
    }
}
