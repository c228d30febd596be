//! A table that is not a grid: tiles at places of their own, over a backdrop.

use app::problems::common::Placed;
use app::session::Action;
use dp::Cell;
use dp::scene::{Rect, shift};
use gloo::events::EventListener;
use web_sys::Element;
use yew::prelude::*;

use super::flights::flights;
use super::gestures::{self, Gesture};
use super::table::{Props as TableProps, lengths};
use super::tiles::{Tiles, element_id};
use crate::ui::drawing::layer;
use crate::ui::{Same, dispatch, drawn};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub table: TableProps,
    pub placed: Same<Placed>,
    /// Whether the backdrop has its handles.
    pub is_editable: bool,
}

#[derive(Default)]
pub struct PlacedView {
    /// The cell to bring into view, once it is drawn.
    revealing: Option<Cell>,
    /// Where the keys have led since the last properties.
    walked_to: Option<Cell>,
    has_stepped: bool,
    tiles: Tiles,
    scroller: NodeRef,
    grid: NodeRef,
    listeners: Vec<EventListener>,
}

impl Component for PlacedView {
    type Message = Gesture;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        Self { revealing: Some(context.props().table.current()), ..Self::default() }
    }

    fn changed(&mut self, context: &Context<Self>, old: &Props) -> bool {
        let Props { table, placed, .. } = context.props();
        self.walked_to = None;
        self.has_stepped = table.has_stepped_from(&old.table).unwrap_or(self.has_stepped);
        let is_resized =
            table.room != old.table.room || placed.scene.size() != old.placed.scene.size();
        let current = table.newly_current(&old.table).or(is_resized.then(|| table.current()));
        self.revealing = current.or(self.revealing);
        true
    }

    fn update(&mut self, context: &Context<Self>, gesture: Gesture) -> bool {
        let Props { table, placed, .. } = context.props();
        let active = self.walked_to.unwrap_or(table.active());
        match (gesture, &placed.scene.places) {
            (Gesture::Cell(cell), _) => dispatch::send(Action::Pick(cell)),
            (Gesture::Dive, _) => dispatch::send(Action::Pick(active)),
            (Gesture::Walk(down, right), Some(places)) => {
                let cell = self.walked_to.insert(places.walk(active, down, right));
                dispatch::send(Action::Select(*cell));
            }
            _ => {}
        }
        false
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props { table, placed, is_editable } = context.props();
        let (Placed { scene, backdrop, is_problem }, active) = (&**placed, table.active());
        let travelling = if self.has_stepped { scene.flights(&table.board) } else { Vec::new() };
        let has_active_cell = scene.tiles.iter().any(|tile| tile.cell == active);
        let class = classes!("scroller", "placed", (scene.layout.font < 15.0).then_some("dense"));
        html! {
            <div class="table">
                <div ref={&self.scroller} {class}>
                    <div class="cells" ~style={lengths(&scene.layout, scene.size())}>
                        <div class="backdrop">
                            if *is_problem {
                                { drawn::view(backdrop, 1.0, *is_editable, table.theme) }
                            } else {
                                { layer(backdrop.figure().shapes, table.theme) }
                            }
                        </div>
                        <div
                            ref={&self.grid}
                            role="grid"
                            aria-label={table.problem.labels().legend.table}
                            aria-description={(!is_problem).then(|| backdrop.description.clone())}
                            aria-rowcount={scene.layout.style.extent.rows.to_string()}
                            aria-colcount={scene.layout.style.extent.columns.to_string()}
                            aria-activedescendant={has_active_cell.then(|| element_id(active))}
                            tabindex="0"
                            onkeydown={table.deselecting()}
                        />
                        { layer(scene.over.clone(), table.theme) }
                        <>{ flights(&travelling, table.board.filled.count()) }</>
                    </div>
                </div>
            </div>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        let Props { table, placed, .. } = context.props();
        let (Some(scroller), Some(grid)) = (self.scroller.cast(), self.grid.cast()) else { return };
        let scene = &placed.scene;
        self.tiles.show(&grid, &table.problem, scene.clone(), table.theme, table.active());
        self.tiles.paint(table.theme, &scene.window, true);
        if let (Some(cell), Some(places)) = (self.revealing.take(), &scene.places) {
            let margin = if places.in_view.is_some() { 0.0 } else { places.tile.height };
            let tile = places.rect(cell).map(|rect| rect.grown(margin));
            for area in places.in_view.iter().chain(&tile) {
                reveal(&scroller, area);
            }
        }
        if !table.is_interactive {
            self.listeners.clear();
        } else if self.listeners.is_empty() {
            self.listeners.extend(gestures::listen(&grid, &context.link().callback(|it| it)));
        }
    }
}

/// Scrolls no further than it must.
fn reveal(scroller: &Element, area: &Rect) {
    let [first, .., last] = area.corners();
    let view = |start: i32, length: i32| f64::from(start)..f64::from(start + length);
    scroller.scroll_by_with_x_and_y(
        shift(first.x..last.x, view(scroller.scroll_left(), scroller.client_width())),
        shift(first.y..last.y, view(scroller.scroll_top(), scroller.client_height())),
    );
}
