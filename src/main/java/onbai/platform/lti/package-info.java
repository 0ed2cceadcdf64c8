/**
 * LTI 1.3 from the tool's side: the LMSs that an admin has registered, their launches and their services.
 *
 * <p>Tables: lms, lms_invitation, lms_key, lms_launch.
 */
package onbai.platform.lti;
