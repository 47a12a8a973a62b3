from tests.deploy.cluster import run


def test_no_move_is_lost_and_no_table_has_two_writers_as_servers_die_freeze_join_and_restart(tmp_path):
    recovered, moves, handovers, results = run(tmp_path, tables=9, rounds=1)
    assert recovered.keys() == {"kill", "return", "freeze", "wake", "add", "database", "rolling restart"}
    assert moves > 100
    assert handovers >= 9
    assert results > 0
