/** What every page and API route shares: languages, the page frame, assets, error replies and request guards. */
package onbai.platform.web;
