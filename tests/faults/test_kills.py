from tests.faults.playing import let_each_roll, rolling, sql, whole_log
from tests.support.api import Table

KILLS = 4


def test_every_acknowledged_roll_outlives_sigkill_and_every_retried_one_counts_once(server, db):
    tables = [Table(server) for _ in range(4)]
    seats = [seat for table in tables for seat in (table.gm, table.seat("Ada"), table.seat("Bo"))]
    before = {table.id: len(whole_log(table.gm)) for table in tables}
    with rolling(seats) as rollers:
        for kill in range(KILLS):
            let_each_roll(rollers, 3 + kill)
            server.kill()
            server.start()
        let_each_roll(rollers, 2)

    assert all(roller.retried >= KILLS for roller in rollers)
    for table in tables:
        here = [roller for roller in rollers if roller.seat.table_id == table.id]
        answered = [line for roller in here for lines in roller.acknowledged.values() for line in lines]
        stored = whole_log(table.gm)[before[table.id] :]
        assert sorted((line["at"], line["text"]) for line in stored) == sorted(
            (line["at"], line["text"]) for line in answered
        )
    for roller in rollers:  # as if the answer had been lost, whenever the kills happened to land
        assert roller.seat.send("roll 12d20", "0").expect(200)["log"] == roller.acknowledged["0"]
    assert sql(db, "PRAGMA integrity_check") == [("ok",)]
