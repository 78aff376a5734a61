//! Asks the relations between values about what a walk has left unknown.

use tarski_ir::{FunctionId, InstId};

use crate::plan::Plan;
use crate::records::Record;

pub(crate) fn settle(_plan: &Plan, _function: FunctionId, _records: &mut [(InstId, Record)]) {}
