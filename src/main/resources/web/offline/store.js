// The device's copy of the review and of the lessons, and what has been rated since the copy was made.

/**
 * @typedef {{url: string, title: string, course: string, lang: string, files: string[]}} KeptLesson
 * @typedef {{key: string, siteTime: number, deviceTime: number, files: string[]}} KeptReview the times are of its making
 * @typedef {{key: string, id: string, rating: number, at: number}} Rated
 */

export const OFFLINE_PAGE = "/offline";
export const REVIEW = "/offline/review";

export const cache = () => caches.open(onbai.device.owner);

/** @returns {KeptLesson[]} the latest read first */
export const keptLessons = () => onbai.device.recall("lessons") ?? [];

/** @returns {KeptReview | null} */
export const keptReview = () => onbai.device.recall("review");

/** @returns {Rated[]} oldest first */
export const ratedSince = () => onbai.device.recall("rated") ?? [];

/**
 * Does nothing on a device that has never asked for a copy.
 * @param {Rated} rated
 */
export const noteRated = (rated) =>
  onbai.device.recall("rated") && onbai.device.keep("rated", [...ratedSince().filter(({ key }) => key !== rated.key), rated]);

/** @param {string[]} keys */
export const forgetRated = (keys) => onbai.device.keep("rated", ratedSince().filter(({ key }) => !keys.includes(key)));

/**
 * The site's time now. A device's clock may be wrong, so it is trusted only to measure what has gone by.
 * @param {{siteTime: number, deviceTime: number}} contact both clocks, at one moment
 */
export const timeSince = ({ siteTime, deviceTime }) => siteTime + Math.max(0, Date.now() - deviceTime);
