/** The pages of one's own account: name, password, sessions and API tokens. */
package onbai.people.profile;
