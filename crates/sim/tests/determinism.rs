//! The same commands give the same world, whether or not it is saved and loaded on the way.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use sim::{Start, World, testing::random_command};

#[test]
fn saving_and_loading_changes_no_outcome_and_refusals_change_nothing() {
    let content = plugins::built_in().unwrap();
    for seed in 0..12 {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let start = Start { mission: "sandbox".into(), seed, ship: None, class: None };
        let [mut straight, mut reloaded] = [(); 2].map(|()| World::start(content.clone(), &start).unwrap());
        for _ in 0..300 {
            let (name, command) = random_command(&straight, &mut random);
            let before = straight.save();
            let outcome = straight.apply(&command);
            assert_eq!(outcome, reloaded.apply(&command), "seed {seed}");
            assert!(outcome.is_ok() || straight.save() == before, "seed {seed}: a refused {name} changed the world");
            if random.random_bool(0.2) {
                let text = serde_json::to_string(&reloaded.save()).unwrap();
                reloaded = World::load(content.clone(), serde_json::from_str(&text).unwrap()).unwrap();
            }
            for world in [&mut straight, &mut reloaded] {
                world.take_news();
            }
            for _ in 0..random.random_range(0..40) {
                straight.step();
                reloaded.step();
            }
            assert_eq!(straight.take_news().events, reloaded.take_news().events, "seed {seed}");
            assert_eq!(straight.save(), reloaded.save(), "seed {seed}");
        }
    }
}
