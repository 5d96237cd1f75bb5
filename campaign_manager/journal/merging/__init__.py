"""Two copies of one campaign become one. `plan.plan_merge` is the way in; docs/merging.md has the rules."""
