import json
import subprocess

from dorehami.family.memory.seasons import dates_of, season_of
from dorehami.protocol.memory import Season

# Each season's first day, as the midnight in UTC after the one in Tehran.
FIRST_DAYS = """
const format = new Intl.DateTimeFormat("en-u-ca-persian", { timeZone: "UTC" });
const found = [];
for (let time = Date.UTC(2022, 8, 1); time < Date.UTC(2122, 0, 1); time += 86400000) {
  if (![19, 20, 21, 22, 23, 24].includes(new Date(time).getUTCDate())) continue;
  const parts = format.formatToParts(time).map((part) => [part.type, Number(part.value)]);
  const { year, month, day } = Object.fromEntries(parts);
  if (day === 1 && month % 3 === 1) found.push([time / 1000, year, (month - 1) / 3]);
}
console.log(JSON.stringify(found));
"""


def test_each_season_of_a_hundred_years_begins_at_midnight_in_tehran_on_the_day_that_a_browser_names():
    first_days = json.loads(subprocess.run(["node", "-e", FIRST_DAYS], capture_output=True, check=True).stdout)
    assert len(first_days) == 398
    last = Season(1401, 1)
    for utc_midnight, year, quarter in first_days:
        midnight = utc_midnight - 3.5 * 3600
        assert (season_of(midnight - 0.001), season_of(midnight)) == (last, Season(year, quarter))
        assert dates_of(last)[1] == dates_of(Season(year, quarter))[0] == midnight
        last = Season(year, quarter)
