//! The library of problems, to search and choose from.

use app::problems::program::library::{self, Entry};
use dp::scene::Theme;
use dp::text::counted;
use yew::prelude::*;

use super::dialog::Dialog;
use super::drawing::figure;
use super::widgets::{MENU_ICON, icon, value_of};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The open problem's title, which the button shows.
    pub title: AttrValue,
    pub theme: Theme,
    pub chosen: Callback<Entry>,
    /// The reader would rather write a program.
    pub write: Callback<()>,
}

/// A button that opens the library.
#[component]
pub fn Picker(props: &Props) -> Html {
    let is_open = use_state(|| false);
    let set_open = |value: bool| {
        let is_open = is_open.clone();
        Callback::from(move |()| is_open.set(value))
    };
    let close = set_open(false);
    let chosen = {
        let (close, chosen) = (close.clone(), props.chosen.clone());
        move |entry| {
            close.emit(());
            chosen.emit(entry);
        }
    };
    let write = {
        let (close, write) = (close.clone(), props.write.clone());
        move |()| {
            close.emit(());
            write.emit(());
        }
    };
    html! {
        <>
            <button
                type="button"
                class="picker"
                aria-haspopup="dialog"
                title="Choose a problem"
                onclick={set_open(true).reform(|_| ())}
            >
                <span>{ &props.title }</span>{ icon(MENU_ICON) }
            </button>
            if *is_open {
                <Dialog title="Choose a problem" closed={close}>
                    <Library title={&props.title} theme={props.theme} {chosen} {write} />
                </Dialog>
            }
        </>
    }
}

#[component]
fn Library(props: &Props) -> Html {
    let query = use_state(String::new);
    let groups = library::search(&query);
    let found: usize = groups.iter().map(|(_, entries)| entries.len()).sum();

    let oninput = {
        let query = query.clone();
        move |event: InputEvent| query.set(value_of(&event))
    };
    let onkeydown = {
        let chosen = props.chosen.clone();
        move |event: KeyboardEvent| {
            if event.key() == "Enter"
                && let Some((_, entries)) = library::search(&value_of(&event)).first()
            {
                // Focus returns to the button, which the same press must not click.
                event.prevent_default();
                chosen.emit(entries[0]);
            }
        }
    };
    let card = |entry: Entry| {
        let is_open = props.title == entry.title();
        html! { <Card key={entry.id} {entry} {is_open} theme={props.theme} chosen={&props.chosen} /> }
    };
    let group = |(name, entries): (String, Vec<Entry>)| {
        html! {
            <section key={name.clone()}>
                <h3>{ &name }</h3>
                <div class="problem-cards">{ for entries.into_iter().map(card) }</div>
            </section>
        }
    };
    html! {
        <div class="stack library">
            <div class="row spread">
                <label class="field">
                    <span>{ "Search" }</span>
                    <input
                        type="text"
                        value={(*query).clone()}
                        placeholder="coins, strings, grid…"
                        autofocus=true
                        autocomplete="off"
                        {oninput}
                        {onkeydown}
                    />
                </label>
                <button type="button" onclick={props.write.reform(|_| ())}>
                    { "Paste your own Python" }
                </button>
            </div>
            <p class={if found == 0 { "quiet" } else { "unseen" }} role="status">
                if found == 0 {
                    { "No problem here matches that. Any memoised Python function can be one." }
                } else {
                    { counted(found, "problem") }
                }
            </p>
            <div class="stack">{ for groups.into_iter().map(group) }</div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct CardProps {
    entry: Entry,
    is_open: bool,
    theme: Theme,
    chosen: Callback<Entry>,
}

#[component]
fn Card(&CardProps { entry, is_open, theme, ref chosen }: &CardProps) -> Html {
    let thumbnail = use_memo(entry, |entry| entry.thumbnail());
    let about = format!("about-{}", entry.id);
    html! {
        <button
            type="button"
            aria-label={entry.title()}
            aria-describedby={about.clone()}
            aria-current={is_open.then_some("true")}
            onclick={chosen.reform(move |_| entry)}
        >
            <span class="thumbnail" aria-hidden="true">
                { for thumbnail.iter().map(|thumbnail| figure(thumbnail, theme)) }
            </span>
            <span>
                <strong>{ entry.title() }</strong>
                <small id={about}>{ entry.statement() }</small>
            </span>
        </button>
    }
}
