//! The native side of the travel edition's benchmark: `native MEMORY QUESTION...` answers on one
//! thread, and prints the milliseconds and the answer of each question as a line of JSON.

use std::{env, error::Error, sync::Arc, time::Instant};

use zerna_api::Api;
use zerna_engine::{Engine, Settings};

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = env::args().skip(1);
    let memory = arguments.next().ok_or("usage: native MEMORY QUESTION...")?;
    let mut settings = Settings::default();
    (settings.memory, settings.threads) = (Some(memory.parse()?), Some(1));
    let api = Api::new(Arc::new(Engine::new(settings)));
    for question in arguments {
        let began = Instant::now();
        let answer = loop {
            let answer = api.answer_json(question.as_bytes(), || true);
            let answer = answer.ok_or("no answer")??;
            // A preparation answers in instalments.
            if !answer.contains(r#""ready":false"#) {
                break answer;
            }
        };
        println!("[{},{answer}]", began.elapsed().as_secs_f64() * 1e3);
    }
    Ok(())
}
