import multiprocessing
import unittest
from concurrent.futures import ThreadPoolExecutor

import river_crossing

SET = river_crossing.generate(count=20, seed=3, crossings=(7, 11), impossible=4)


def own_score(entry):
    return river_crossing.score(entry["answer"], entry)


class Module(unittest.TestCase):
    def test_the_set_is_as_asked(self):
        crossings = [entry["metadata"]["crossings"] for entry in SET]
        self.assertEqual(crossings.count(None), 4)
        self.assertTrue(all(7 <= each <= 11 for each in crossings if each is not None))
        self.assertEqual(SET, river_crossing.generate(20, 3, crossings=range(7, 12), impossible=4))

    def test_wrong_replies_score_nothing(self):
        entry = next(entry for entry in SET if entry["metadata"]["crossings"])
        for reply in [None, "", "Impossible", "\ud800\n\x00", entry["answer"].rsplit("\n", 1)[0]]:
            self.assertEqual(river_crossing.score(reply, entry), 0.0)

    def test_mistakes_are_raised(self):
        with self.assertRaisesRegex(ValueError, "more than the count"):
            river_crossing.generate(count=1, impossible=2)
        with self.assertRaisesRegex(ValueError, "seets"):
            river_crossing.score("Impossible", {"metadata": {"puzzle": "seets = 2"}})

    def test_threads_and_forks_get_their_own_answers(self):
        self.assertEqual(own_score(SET[0]), 1.0)
        with multiprocessing.get_context("fork").Pool(3) as pool:
            self.assertEqual(pool.map(own_score, SET * 5), [1.0] * 100)
        with ThreadPoolExecutor(4) as threads:
            optima = threads.map(lambda entry: river_crossing.verdict("Impossible", entry)["optimum"], SET * 5)
            self.assertEqual(list(optima), [entry["metadata"]["time"] for entry in SET * 5])
