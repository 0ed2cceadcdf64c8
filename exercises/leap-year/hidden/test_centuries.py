import unittest

from leap import days_in


class CenturiesTest(unittest.TestCase):
    def test_most_centuries_are_common(self):
        self.assertEqual(days_in(1900), 365)

    def test_every_fourth_century_is_leap(self):
        self.assertEqual(days_in(2000), 366)
