import unittest

from leap import days_in


class LeapTest(unittest.TestCase):
    def test_a_common_year(self):
        self.assertEqual(days_in(2023), 365)

    def test_a_leap_year(self):
        self.assertEqual(days_in(2024), 366)
