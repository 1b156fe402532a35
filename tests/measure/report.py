from statistics import quantiles

MB = 1e6


def report(what, value, unit, at_most=None):
    goal = (
        ""
        if at_most is None
        else f"  goal {at_most:.3g}: {'met' if value <= at_most else 'MISSED'}"
    )
    print(f"{what:<68}{value:>9.2f} {unit:<3}{goal}", flush=True)


def p95(values):
    return quantiles(values, n=20)[-1]


def pss(processes):
    """Memory in MB, with what processes share divided among them. Linux only."""
    return sum(process.memory_full_info().pss for process in processes) / MB
