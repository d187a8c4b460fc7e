use hangtime::aim::{Arc, Priority};

use crate::choice;

choice! {
    /// Among the targets that can be hit: the first in the list, the nearest now, or the soonest to be hit.
    TurretPriority -> Priority {
        First = "first" => Priority::First,
        Nearest = "nearest" => Priority::Nearest,
        Soonest = "soonest" => Priority::Soonest,
    }
}

choice! {
    /// Which shot to take. If that one is blocked, the other is taken.
    TurretArc -> Arc {
        Low = "low" => Arc::Low,
        High = "high" => Arc::High,
    }
}
