//! Icons, as strokes on a grid of 24.

use markup::prelude::*;

/// The data of an SVG path.
pub type Icon = &'static str;

pub fn icon(path: Icon) -> View {
    view! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=path /></svg> }
}

pub const ALERT: Icon = "M12 4 2.8 20h18.4zM12 10v4.5M12 17.4v.1";
pub const BACK: Icon = "M15 5l-7 7 7 7";
pub const BULB: Icon = "M9.5 18h5M10.5 21h3M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z";
pub const CALENDAR: Icon = "M4 6h16v14H4zM4 10.5h16M8.5 3.5v4M15.5 3.5v4";
pub const CAP: Icon = "M12 5 2.5 9.5 12 14l9.5-4.5zM6.5 11.5V16c3 3 8 3 11 0v-4.5M21.5 9.5V15";
pub const CHART: Icon = "M4 4v16h16M8 15l4-5 3 3 5-6";
pub const CHECK: Icon = "M5 12.5l4.5 4.5L19 7.5";
pub const CLOCK: Icon = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7.5V12l3 2";
pub const CLOSE: Icon = "M6 6l12 12M18 6 6 18";
pub const CLOUD_OFF: Icon =
    "M4 4l16 16M10.5 6.2A6 6 0 0 1 17.8 11a3.8 3.8 0 0 1 3 5M7 8.7A4.8 4.8 0 0 0 7 18h10";
pub const COPY: Icon = "M9 9h11v11H9zM5 15H4V4h11v1";
pub const DEVICES: Icon = "M12 17H3V5h15v2M7 20h5M15.5 10H21v10h-5.5z";
pub const DOWNLOAD: Icon = "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14";
pub const EYE: Icon = "M2.5 12S6 5.5 12 5.5 21.5 12 21.5 12 18 18.5 12 18.5 2.5 12 2.5 12zM12 9.2a2.8 2.8 0 1 0 0 5.6 2.8 2.8 0 0 0 0-5.6z";
pub const FLAME: Icon = "M12 3c1 4 6 6 6 11.5a6 6 0 0 1-12 0c0-2 1-3.5 2.2-4.7C9.5 12 12 9 12 3z";
pub const FORWARD: Icon = "M9 5l7 7-7 7";
pub const GIFT: Icon = "M4 8h16v4H4zM5.5 12v8h13v-8M12 8v12M12 8C10 2 5 5 8.5 8M12 8c2-6 7-3 3.5 0";
pub const HELP: Icon =
    "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM9.5 9.5a2.6 2.6 0 1 1 3.7 2.4c-.8.4-1.2.9-1.2 1.8M12 16.8v.1";
pub const HOME: Icon = "M4 11l8-7 8 7v9h-5.5v-5.5h-5V20H4z";
pub const INFO: Icon = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 11v5.5M12 7.7v.1";
pub const KEY: Icon = "M8 12a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM11 13l9-9M16.5 7.5l3 3";
pub const LINK: Icon = "M10 14a4 4 0 0 0 5.7 0l3.3-3.3A4 4 0 0 0 13.3 5L12 6.3M14 10a4 4 0 0 0-5.7 0L5 13.3a4 4 0 0 0 5.7 5.7l1.3-1.3";
pub const MENU: Icon = "M4 7h16M4 12h16M4 17h16";
pub const PAUSE: Icon = "M8.5 5.5v13M15.5 5.5v13";
pub const PEOPLE: Icon = "M9 5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM2.5 20c.8-3.3 3.3-4.5 6.5-4.5s5.7 1.2 6.5 4.5M16 5.3a3.5 3.5 0 0 1 0 6.4M18.5 16c1.5.7 2.5 2 3 4";
pub const PENCIL: Icon = "M4 20l1-4.5L16 4.5 19.5 8l-11 11zM13.5 7l3.5 3.5";
pub const PICTURE: Icon = "M4 5h16v14H4zM4 16l5-5 4.5 4.5L16 13l4 4M15.5 9v.1";
pub const PLAY: Icon = "M8 5v14l11-7z";
pub const PLUS: Icon = "M12 5v14M5 12h14";
pub const RACE: Icon = "M5 21V4M5 5h14v10H5M12 5v10M5 10h14";
pub const RESTART: Icon = "M4.5 13a7.6 7.6 0 1 0 2-6.3L4 9.2M4 4.5v4.7h4.7";
pub const SEND: Icon = "M20.5 3.5 3.5 10l7 3.5 3.5 7zM10.5 13.5l10-10";
pub const SETTINGS: Icon = "M4 8h9M19 8h1M4 16h1M11 16h9M16 5.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5zM8 13.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z";
pub const SHARE: Icon = "M12 15V4M8 7.5 12 3.5l4 4M8 11H5v9h14v-9h-3";
pub const SHUFFLE: Icon = "M3 7h3c5 0 6 10 11 10h4M3 17h3c1.6 0 2.8-1 3.8-2.5M21 7h-4c-1.6 0-2.8 1-3.8 2.5M18 4l3 3-3 3M18 14l3 3-3 3";
pub const TARGET: Icon =
    "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9zM12 12v.1";
pub const TRASH: Icon = "M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13M10.2 11v5M13.8 11v5";
pub const TROPHY: Icon = "M7.5 4h9v6a4.5 4.5 0 0 1-9 0zM7.5 6H4c0 3.5 1.2 5 3.7 5.3M16.5 6H20c0 3.5-1.2 5-3.7 5.3M12 14.5V20M8 20h8";
pub const TURN: Icon = "M19.5 13a7.6 7.6 0 1 1-2-6.3L20 9.2M20 4.5v4.7h-4.7";
pub const USER: Icon = "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM4.5 20.5c1-3.7 4-5 7.5-5s6.5 1.3 7.5 5";
pub const ZOOM_IN: Icon = "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5l5 5M8 10.5h5M10.5 8v5";
