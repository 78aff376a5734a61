//! Modules on which the analysis or the rewriter was once wrong, under every set of options.

use std::path::Path;

use tarski_fuzz::{Domains, Tally, Trial};

#[test]
fn none_shows_a_violation() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("regressions");
    let paths: Vec<_> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(!paths.is_empty());
    for path in paths {
        let (mut trial, mut tally) =
            (Trial::new(std::fs::read_to_string(&path).unwrap()), Tally::default());
        trial.runs = 24;
        let mut alone = trial.clone();
        alone.domains = Domains::Alone;
        if let Err(violation) =
            trial.variants().chain([alone]).try_for_each(|trial| trial.check(&mut tally))
        {
            panic!("{}: {violation}", path.display());
        }
        assert!(tally.defined_runs() > 0, "no run of {} is defined", path.display());
    }
}
