//! The scrolling table, and the pointer and keys that move around it.

use std::cell::RefCell;

use app::problems::common::Problem;
use app::session::{Action, Setting};
use dp::Cell;
use dp::scene::{Board, Camera, Layout, Point, Scene, Shape, Size, Theme, Zoom, is_one_step};
use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use web_sys::Element;
use yew::prelude::*;

use super::flights::{flights, is_motion_wanted};
use super::gestures::{self, Gesture};
use super::go_to::GoTo;
use super::heat_map::HeatMap;
use super::slots;
use super::tiles::{Tiles, element_id};
use crate::ui::drawing::{layer, pixels};
use crate::ui::widgets::{button, icon_button};
use crate::ui::{Same, dispatch};

/// Zoom levels for one press of a button or key: nearly three times the size.
const ZOOM_STEP: i8 = 3;

/// The height of the zoom tools, which a table has only if it does not fit.
const TOOLS_HEIGHT: f64 = 36.0;
/// Tiles out of view wait for a pause this long, so that they take no frames from a drag of the scrubber.
const REST_MS: u32 = 100;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub problem: Same<dyn Problem>,
    pub board: Board,
    pub room: Size,
    pub zoom: Option<Zoom>,
    /// The reader's own selection.
    pub cursor: Option<Cell>,
    pub theme: Theme,
    pub is_interactive: bool,
    /// A clicker sends Escape, which must then change nothing.
    pub is_presenting: bool,
}

impl Props {
    fn layout(&self, zoom: Option<Zoom>) -> Layout {
        let style = self.problem.style();
        let layout = Layout::new(style, self.room, zoom);
        if self.has_tools(&layout) {
            Layout::new(style, Size::new(self.room.width, self.room.height - TOOLS_HEIGHT), zoom)
        } else {
            layout
        }
    }

    /// A table of a few rows that just overflows a phone is easier to scroll than to zoom.
    fn has_tools(&self, layout: &Layout) -> bool {
        self.is_interactive && !layout.fits && layout.style.extent.longer_side() > 12
    }

    /// The cell that the view follows: the board's, or else the keyboard's.
    pub fn current(&self) -> Cell {
        self.board.followed().unwrap_or(self.active())
    }

    /// The cell to bring into view, if any has become current or been selected since `old`.
    pub fn newly_current(&self, old: &Self) -> Option<Cell> {
        let focus = self.board.followed();
        if focus.is_some() && focus != old.board.followed() {
            return focus;
        }
        // An answer leads on to the next question about the same cell.
        if self.board.is_question && self.board.picked != old.board.picked {
            return focus;
        }
        (self.active() != old.active()).then(|| self.active())
    }

    /// The cell that the keyboard is on.
    pub fn active(&self) -> Cell {
        self.cursor.or(self.board.followed()).unwrap_or(self.problem.goal())
    }

    /// Whether one step led here, so that values travel. `None` if the step is still the same.
    pub fn has_stepped_from(&self, old: &Self) -> Option<bool> {
        let (before, after) = (&old.board, &self.board);
        (after.filled != before.filled || after.focus_cell() != before.focus_cell()).then(|| {
            self.problem.style() == old.problem.style()
                && is_one_step(self.problem.schedule(), before, after)
                && is_motion_wanted()
        })
    }

    pub fn deselecting(&self) -> impl Fn(KeyboardEvent) + 'static {
        let can_deselect = self.is_interactive && !self.is_presenting;
        move |event| {
            if can_deselect && event.key() == "Escape" {
                dispatch::send(Action::Deselect);
            }
        }
    }
}

/// What `board.css` needs to know of the cells, which together have this `extent`.
pub fn lengths(layout: &Layout, extent: Size) -> String {
    pixels(&[
        ("--band-x", layout.bands.width),
        ("--band-y", layout.bands.height),
        ("--extent-x", extent.width),
        ("--extent-y", extent.height),
        ("--row", layout.pitch.height),
        ("--tile-x", layout.tile.width),
        ("--tile-y", layout.tile.height),
        ("--caption-font", layout.caption_font.unwrap_or(0.0)),
        ("--caption-y", layout.caption_height()),
        ("font-size", layout.font),
    ])
}

pub enum TableEvent {
    Scrolled,
    /// There is time to paint more of the tiles that are out of view.
    Paint,
    Gesture(Gesture),
    FitAll,
    GoTo(Cell),
}

pub struct TableView {
    camera: Camera,
    /// Whether the camera moved by itself, so that the element must be scrolled to match.
    must_scroll: bool,
    /// Where the keys have led since the last properties. Yew may deliver several presses before it renders.
    walked_to: Option<Cell>,
    /// Whether the board was reached by one step, so that the values it reads travel.
    has_stepped: bool,
    /// Made by `view`, and used up by `rendered`.
    scene: RefCell<Option<Scene>>,
    tiles: Tiles,
    paint_timer: Option<Timeout>,
    heat_map: HeatMap,
    scroller: NodeRef,
    grid: NodeRef,
    canvas: NodeRef,
    listeners: Vec<EventListener>,
}

impl Component for TableView {
    type Message = TableEvent;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let props = context.props();
        let mut camera = Camera { layout: props.layout(props.zoom), scroll: Point::default() };
        camera.reveal(props.current());
        Self {
            camera,
            must_scroll: true,
            walked_to: None,
            has_stepped: false,
            scene: RefCell::default(),
            tiles: Tiles::default(),
            paint_timer: None,
            heat_map: HeatMap::default(),
            scroller: NodeRef::default(),
            grid: NodeRef::default(),
            canvas: NodeRef::default(),
            listeners: Vec::new(),
        }
    }

    fn changed(&mut self, context: &Context<Self>, old: &Props) -> bool {
        let (props, before) = (context.props(), self.camera);
        let layout = props.layout(props.zoom);
        self.walked_to = None;
        self.has_stepped = props.has_stepped_from(old).unwrap_or(self.has_stepped);
        if layout != before.layout {
            self.camera.change_layout(layout, None, Some(props.active()));
        }
        if let Some(cell) = props.newly_current(old) {
            self.camera.reveal(cell);
        } else if layout.style != before.layout.style || props.room != old.room {
            self.camera.reveal(props.current());
        }
        self.must_scroll |= self.camera != before;
        true
    }

    fn update(&mut self, context: &Context<Self>, message: TableEvent) -> bool {
        let (props, before) = (context.props(), self.camera);
        let zoom = |zoom| dispatch::send(Action::Set(Setting::Zoom(zoom)));
        let is_resting = matches!(message, TableEvent::Paint);
        match message {
            TableEvent::FitAll => zoom(Zoom::Map(0)),
            TableEvent::GoTo(cell) => {
                dispatch::send(Action::Select(cell));
                zoom(Zoom::Cells);
                self.camera.reveal(cell);
                self.must_scroll = true;
            }
            TableEvent::Scrolled => {
                // A scroll that is about to be overruled says nothing of where the camera is.
                if let Some(it) = self.scroller.cast::<Element>()
                    && !self.must_scroll
                {
                    self.camera.scroll =
                        Point::new(it.scroll_left().into(), it.scroll_top().into());
                }
            }
            TableEvent::Paint => {}
            TableEvent::Gesture(gesture) => self.follow(props, gesture),
        }
        if self.paint_timer.is_some() {
            self.paint(context, is_resting);
        }
        self.must_scroll
            || self.camera.layout.window(self.camera.scroll) != before.layout.window(before.scroll)
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (props, Camera { layout, scroll }) = (context.props(), self.camera);
        let mut scene = props.problem.scene(&props.board, layout, layout.window(scroll));
        let (size, active) = (scene.size(), props.active());
        let left = ("left", scene.window.columns.start as f64 * layout.pitch.width);
        let top = ("top", scene.window.rows.start as f64 * layout.pitch.height);
        let window = pixels(&[left, top, ("width", size.width), ("height", size.height)]);
        let layer = |shapes: &mut Vec<Shape>| layer(std::mem::take(shapes), props.theme);
        let class = classes!(
            "scroller",
            props.board.is_traceback.then_some("traced"),
            (layout.font < 15.0).then_some("dense"),
        );

        let travelling = if self.has_stepped { scene.flights(&props.board) } else { Vec::new() };
        let count = |lines: usize| layout.is_numbered().then(|| lines.to_string());
        let has_active_cell = layout.is_numbered() && scene.window.contains(active);
        let manner = if layout.is_numbered() { "" } else { ", as a heat map" };
        let name = format!("{}{manner}", props.problem.labels().legend.table);
        let scroller = html! {
            <div
                ref={&self.scroller}
                {class}
                role={if layout.is_numbered() { "grid" } else { "application" }}
                aria-label={name}
                aria-rowcount={count(layout.style.extent.rows)}
                aria-colcount={count(layout.style.extent.columns)}
                aria-activedescendant={has_active_cell.then(|| element_id(active))}
                data-zooms={props.has_tools(&layout).then_some("")}
                tabindex="0"
                onkeydown={props.deselecting()}
                onscroll={context.link().callback(|_| TableEvent::Scrolled)}
            >
                <div class="sheet" ~style={lengths(&layout, layout.whole_size())}>
                    <div class="corner">{ layer(&mut scene.fixed) }</div>
                    <div class="top">
                        <div ~style={pixels(&[left])}>{ layer(&mut scene.top) }</div>
                    </div>
                    <div class="left">
                        <div ~style={pixels(&[top])}>{ layer(&mut scene.left) }</div>
                    </div>
                    <div class="cells">
                        <div ~style={window}>
                            if !layout.is_numbered() {
                                <canvas ref={&self.canvas} />
                            }
                            { layer(&mut scene.under) }
                            <div ref={&self.grid} />
                            { layer(&mut scene.over) }
                            <>{ flights(&travelling, props.board.filled.count()) }</>
                        </div>
                    </div>
                </div>
            </div>
        };
        self.scene.replace(Some(scene));
        html! {
            <div class="table">
                { scroller }
                if props.has_tools(&layout) {
                    { self.tools(context) }
                }
            </div>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        let props = context.props();
        let (Some(scroller), Some(grid), Some(scene)) =
            (self.scroller.cast::<Element>(), self.grid.cast(), self.scene.take())
        else {
            return;
        };
        let Props { problem, board, theme, .. } = props;
        self.heat_map.show(self.canvas.cast(), problem, &scene, &board.filled, *theme);
        self.tiles.show(&grid, problem, scene, *theme, props.active());
        self.paint(context, false);
        if board.one_row_step.is_some() {
            slots::align(&self.camera.layout);
        }
        if std::mem::take(&mut self.must_scroll) {
            scroller.scroll_to_with_x_and_y(self.camera.scroll.x, self.camera.scroll.y);
        }
        if !props.is_interactive {
            self.listeners.clear();
        } else if self.listeners.is_empty() {
            let heard = context.link().callback(TableEvent::Gesture);
            self.listeners.extend(gestures::listen(&scroller, &heard));
        }
    }
}

impl TableView {
    fn paint(&mut self, context: &Context<Self>, is_resting: bool) {
        let (props, link) = (context.props(), context.link().clone());
        let in_view = self.camera.layout.in_view(self.camera.scroll);
        let is_unfinished = self.tiles.paint(props.theme, &in_view, is_resting);
        let wait = if is_resting { 0 } else { REST_MS };
        self.paint_timer =
            is_unfinished.then(|| Timeout::new(wait, move || link.send_message(TableEvent::Paint)));
    }

    fn tools(&self, context: &Context<Self>) -> Html {
        let link = context.link();
        let zoom = |way: i8| link.callback(move |_| TableEvent::Gesture(Gesture::Zoom(way, None)));
        let problem = context.props().problem.clone();
        html! {
            <div class="tools">
                { icon_button("Zoom out", "square", "M3 8h10", zoom(-1)) }
                { icon_button("Zoom in", "square", "M3 8h10M8 3v10", zoom(1)) }
                { button("Fit all", "", link.callback(|_| TableEvent::FitAll)) }
                <GoTo {problem} go={link.callback(TableEvent::GoTo)} />
            </div>
        }
    }

    fn follow(&mut self, props: &Props, gesture: Gesture) {
        let Some(scroller) = self.scroller.cast::<Element>() else { return };
        let (layout, active) = (self.camera.layout, self.walked_to.unwrap_or(props.active()));
        let in_view = |point: Point| {
            let sheet = scroller.first_element_child().unwrap_or(scroller.clone());
            let corner = sheet.get_bounding_client_rect();
            let scroll = self.camera.scroll;
            point.moved(
                -corner.left() - layout.bands.width - scroll.x,
                -corner.top() - layout.bands.height - scroll.y,
            )
        };
        let action = match gesture {
            Gesture::Pan(dx, dy) => return scroller.scroll_by_with_x_and_y(dx, dy),
            Gesture::Zoom(levels, around) => {
                let zoom = layout.zoomed(levels * if around.is_some() { 1 } else { ZOOM_STEP });
                let anchor = around.map(in_view);
                self.camera.change_layout(props.layout(Some(zoom)), anchor, Some(active));
                self.must_scroll = true;
                // The zoom that was reached, not the one wished for, so that links and exports match the screen.
                Action::Set(Setting::Zoom(self.camera.layout.zoom))
            }
            Gesture::Dive if layout.is_numbered() => Action::Pick(active),
            Gesture::Dive => Action::Set(Setting::Zoom(Zoom::Cells)),
            Gesture::Cell(cell) => Action::Pick(cell),
            Gesture::Click(_) if layout.is_numbered() => return,
            Gesture::Click(point) => {
                let place = self.camera.cell_under(in_view(point));
                let window = layout.window(self.camera.scroll);
                Action::Select(props.problem.raster(&window, layout.stride()).cell_behind(place))
            }
            Gesture::Walk(down, right) => {
                // On a heat map one press should move a visible distance.
                let cells = |pitch: f64| (8.0 / pitch).ceil() as isize;
                let cell = props.problem.schedule().walk(
                    active,
                    down.saturating_mul(cells(layout.pitch.height)),
                    right.saturating_mul(cells(layout.pitch.width)),
                );
                Action::Select(*self.walked_to.insert(cell))
            }
        };
        dispatch::send(action);
    }
}
