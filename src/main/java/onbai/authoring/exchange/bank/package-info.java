/** What every import format reads into, and the folder's writer reads from. It knows no format's syntax. */
package onbai.authoring.exchange.bank;
