"""Weighted interval scheduling

Each job has a start, an end and a value. Choose jobs that do not overlap, for
the largest total value. A job may start just as another ends.

Example: Earliest finish first earns 9, and so does highest value first.
Group: One sequence
Keywords: jobs, activity selection, booking, profit, binary search
Picture: timeline(start, end, value)
"""
from bisect import bisect_right
from functools import cache

starts = [0, 1, 3, 2, 5, 6]  # When each job starts: not empty
ends = [2, 4, 5, 8, 7, 9]  # When it ends: as many as starts, above starts
values = [2, 6, 3, 7, 4, 5]  # What it pays: as many as starts, 0 or more

# Number the jobs in the order in which they end.
jobs = sorted(zip(ends, starts, values))
end = [job[0] for job in jobs]
start = [job[1] for job in jobs]
value = [job[2] for job in jobs]


@cache
def OPT(i):
    """The most that can be earned from the first {i} job(s), in order of ending.

    Headline: Up to job {i}, the best schedule earns {OPT(i)}
    Base: no jobs
    Time: O(n log n)
    Memory: O(n)
    Write: value[i - 1] as v_i, the value of job {i}
    Write: before as p(i), the last job that ends by the time job {i} starts, or 0 if none
        does
    Why: Why OPT({bisect_right(end, start[i - 1])})? Job {i} starts at {start[i - 1]}, but
        job {i - 1} runs until {end[i - 2]}. So we go back to the
        {bisect_right(end, start[i - 1])} job(s) finished by {start[i - 1]}.
    When: i > 1 and end[i - 2] > start[i - 1]
    Why: Why OPT({i - 1}) twice? Job {i} overlaps no earlier job, so doing it rules none of
        them out.
    Formerly: earn
    """
    if i == 0:
        return 0  # No jobs, no pay
    before = bisect_right(end, start[i - 1])
    return max(
        OPT(i - 1),  # Skip job {i}
        value[i - 1] + OPT(before),  # Do job {i}
    )


for i in range(len(jobs) + 1):
    OPT(i)
print(OPT(len(jobs)))
