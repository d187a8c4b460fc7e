//! Launch speed against the flywheel's setting, fitted to a few timed shots.
//!
//! The two shares below are judgements. The manual says how the errors compare with teams' measured tables.

/// How far a shot's speed strays from the line, as a share of it. The hood and the wheel's recovery both play a part.
const SCATTER: f64 = 0.04;
/// One setting fixes no slope, and the speed is taken to be proportional. The true slope may differ by this share.
const SLOPE_DOUBT: f64 = 0.3;

/// What one timed shot shows.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sample {
    pub(super) setting: f64,
    pub(super) speed: f64,
    /// How far the speed may be off, given how well a shot can be timed.
    pub(super) error: f64,
}

/// The least-squares line through some samples.
pub(super) struct SpeedFit {
    samples: Vec<Sample>,
    mean_setting: f64,
    mean_speed: f64,
    /// Σ(setting − mean)², or `None` if the line is taken through the origin instead.
    spread: Option<f64>,
}

impl SpeedFit {
    pub(super) fn new(samples: Vec<Sample>) -> Self {
        let mean = |of: fn(&Sample) -> f64| samples.iter().map(of).sum::<f64>() / samples.len() as f64;
        let (mean_setting, mean_speed) = (mean(|sample| sample.setting), mean(|sample| sample.speed));
        let from_mean = |sample: &Sample| sample.setting - mean_setting;
        let spread: f64 = samples.iter().map(|sample| from_mean(sample).powi(2)).sum();
        let covariance: f64 = samples.iter().map(|sample| from_mean(sample) * sample.speed).sum();
        // A faster wheel throws harder, whichever way it turns. A line that says otherwise shows only noise.
        let has_slope = samples.iter().any(|sample| sample.setting != samples[0].setting)
            && covariance * mean_setting > 0.0;
        Self { samples, mean_setting, mean_speed, spread: has_slope.then_some(spread) }
    }

    pub(super) fn is_proportional(&self) -> bool {
        self.spread.is_none()
    }

    pub(super) fn speed(&self, setting: f64) -> f64 {
        self.samples.iter().map(|sample| self.weight(sample, setting) * sample.speed).sum()
    }

    /// How far that may be off. `remoteness` runs from 0 at a timed shot to 1 far from any.
    pub(super) fn error(&self, setting: f64, remoteness: f64) -> f64 {
        let sum =
            |of: &dyn Fn(&Sample) -> f64| self.samples.iter().map(|sample| of(sample).powi(2)).sum::<f64>();
        let timing = sum(&|sample| self.weight(sample, setting) * sample.error);
        let misfit = sum(&|sample| sample.speed - self.speed(sample.setting)) / self.samples.len() as f64;
        let scatter = SCATTER * self.speed(setting) * remoteness;
        let slope =
            if self.is_proportional() { SLOPE_DOUBT * (self.speed(setting) - self.mean_speed) } else { 0.0 };
        (timing + misfit + scatter.powi(2) + slope.powi(2)).sqrt()
    }

    /// A fitted value is a weighted sum of the samples' speeds.
    fn weight(&self, sample: &Sample, setting: f64) -> f64 {
        let even = 1.0 / self.samples.len() as f64;
        match self.spread {
            Some(spread) => {
                even + (sample.setting - self.mean_setting) * (setting - self.mean_setting) / spread
            }
            None => even * setting / self.mean_setting,
        }
    }
}
