//! The addon for Godot, and a project that shows it at work.

use hangtime::aim::{Arc, Priority, Turret};
use hangtime::glam::DVec3;

use crate::archive::zip;

type File<'a> = (&'a str, &'a [u8]);

const ADDON: [File; 6] = [
    ("addons/hangtime/hangtime.gd", include_bytes!("hangtime.gd")),
    ("addons/hangtime/plugin.cfg", include_bytes!("addon/plugin.cfg")),
    ("addons/hangtime/plugin.gd", include_bytes!("addon/plugin.gd")),
    ("addons/hangtime/turret.gd", include_bytes!("addon/turret.gd")),
    ("addons/hangtime/turret_2d.gd", include_bytes!("addon/turret_2d.gd")),
    ("addons/hangtime/turret_3d.gd", include_bytes!("addon/turret_3d.gd")),
];

const PROJECT: [File; 7] = [
    ("project.godot", include_bytes!("demo/project.godot")),
    ("main.gd", include_bytes!("demo/main.gd")),
    ("creep.gd", include_bytes!("demo/creep.gd")),
    ("creep.tscn", include_bytes!("demo/creep.tscn")),
    ("shell.gd", include_bytes!("demo/shell.gd")),
    ("shell.tscn", include_bytes!("demo/shell.tscn")),
    ("tower.tscn", include_bytes!("demo/tower.tscn")),
];

/// The addon as a zip, to unpack in a project's folder.
pub fn addon() -> Vec<u8> {
    zip(&ADDON)
}

/// Towers, a wall, and creeps that run round a road.
#[derive(Clone, Copy, Debug)]
pub struct Demo<'a> {
    /// The settings that all the towers have.
    pub turret: Turret<'a>,
    /// From one shot to the next order to fire.
    pub reload_time: f64,
    /// Each shot goes astray by up to this angle.
    pub spread: f64,
    /// Each tower's pivot.
    pub towers: &'a [DVec3],
    /// Two opposite corners.
    pub wall: [DVec3; 2],
    /// The corners of a closed line, with the first again at the end.
    pub road: &'a [DVec3],
    /// How far along the road each creep starts.
    pub creeps: &'a [f64],
    /// How fast they run.
    pub creep_speed: f64,
}

impl Demo<'_> {
    /// A whole project as a zip, which Godot's project manager can import.
    pub fn project(&self) -> Vec<u8> {
        let scene = self.main_scene();
        zip(&[&PROJECT[..], &ADDON, &[("main.tscn", scene.as_bytes())]].concat())
    }

    fn main_scene(&self) -> String {
        // A curve has two handles before each point, and these are straight.
        let corner = |at: &DVec3| format!("0, 0, 0, 0, 0, 0, {:.3}, {:.3}, {:.3}", at.x, at.y, at.z);
        let connection = |index| {
            format!(
                "\n[connection signal=\"fired\" from=\"Tower{index}\" to=\".\" method=\"_on_tower_fired\"]\n"
            )
        };
        let [least, greatest] = self.wall;
        format!(
            include_str!("demo/main.tscn"),
            road = self.road.iter().map(corner).collect::<Vec<_>>().join(", "),
            tilts = vec!["0"; self.road.len()].join(", "),
            road_points = self.road.len(),
            wall_centre = vector(least.midpoint(greatest)),
            wall_size = vector(greatest - least),
            creeps = (0..self.creeps.len()).map(|index| self.creep(index)).collect::<String>(),
            towers = (0..self.towers.len()).map(|index| self.tower(index)).collect::<String>(),
            connections = (0..self.towers.len()).map(connection).collect::<String>(),
        )
    }

    fn creep(&self, index: usize) -> String {
        format!(
            "\n[node name=\"Creep{index}\" parent=\"Path\" instance=ExtResource(\"creep\")]\n\
             progress = {:.3}\nspeed = {:.3}\n",
            self.creeps[index], self.creep_speed,
        )
    }

    fn tower(&self, index: usize) -> String {
        let Turret { speed, barrel, delay, .. } = self.turret;
        let [least, greatest] =
            self.turret.pitch_limits.map_or([-90.0, 90.0], |limits| limits.map(f64::to_degrees));
        let priority = match self.turret.priority {
            Priority::First => 0,
            Priority::Nearest => 1,
            Priority::Soonest => 2,
        };
        [
            format!("\n[node name=\"Tower{index}\" parent=\".\" instance=ExtResource(\"tower\")]"),
            format!("position = {}", vector(self.towers[index])),
            format!("speed = {speed:.3}"),
            format!("turn_rate = {:.3}", self.turret.turn_rate.unwrap_or(0.0).to_degrees()),
            format!("pitch_limits = Vector2({least:.3}, {greatest:.3})"),
            format!("barrel = {barrel:.3}"),
            format!("delay = {delay:.3}"),
            format!("reload_time = {:.3}", self.reload_time),
            format!("priority = {priority}"),
            format!("high = {}", self.turret.arc == Arc::High),
            format!("spread = {:.3}\n", self.spread.to_degrees()),
        ]
        .join("\n")
    }
}

fn vector(DVec3 { x, y, z }: DVec3) -> String {
    format!("Vector3({x}, {y}, {z})")
}
