//! A few threads of their own for work that would stall the async ones.
//!
//! The allocator keeps freed memory for each thread that used it, so tokio's growing pool of blocking
//! threads would hold on to far more than the budget.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{Arc, Mutex, mpsc},
    thread,
};

use tokio::sync::oneshot;

use crate::Error;

type Job = Box<dyn FnOnce() + Send>;

/// Its threads end when it is dropped.
pub struct Crew(mpsc::Sender<Job>);

impl Crew {
    pub fn new(threads: usize) -> Self {
        let (sender, jobs) = mpsc::channel::<Job>();
        let jobs = Arc::new(Mutex::new(jobs));
        for _ in 0..threads {
            let jobs = Arc::clone(&jobs);
            let next = move || jobs.lock().ok()?.recv().ok();
            thread::spawn(move || std::iter::from_fn(next).for_each(|job| job()));
        }
        Self(sender)
    }

    /// A panic in `work` fails this call alone. Work whose caller has gone is not started.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Error> {
        let (reply, result) = oneshot::channel();
        let job = move || {
            if !reply.is_closed() {
                let _ = reply.send(catch_unwind(AssertUnwindSafe(work)).unwrap_or(Err(Error::Crashed)));
            }
        };
        self.0.send(Box::new(job)).or(Err(Error::Crashed))?;
        result.await.unwrap_or(Err(Error::Crashed))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_panic_costs_its_own_job_alone() {
        let crew = Crew::new(1);
        assert_eq!(crew.run::<()>(|| panic!("a decoder's bug")).await, Err(Error::Crashed));
        assert_eq!(crew.run(|| Ok(7)).await, Ok(7));
    }
}
