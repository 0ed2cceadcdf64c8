package onbai.core.grading;

import static onbai.core.grading.Items.blank;
import static onbai.core.grading.Items.exact;
import static onbai.core.grading.Items.grade;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TypedAnswerTest {

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            # Case, spacing and a closing full stop
            sticky session ; `  Sticky   Session.` ; CORRECT
            sticky session ; sticky\u00a0session ; CORRECT
            λόγος          ; ΛΌΓΟΣ          ; CORRECT
            İzmir          ; izmir          ; CORRECT
            etc.           ; etc            ; CORRECT
            cd ..          ; cd .           ; WRONG
            cd .           ; cd             ; WRONG
            # Unicode forms and tone placement
            bộ nhớ đệm     ; bo\u0323\u0302 nho\u031b\u0301 đe\u0302\u0323m ; CORRECT
            khóa           ; khoá           ; CORRECT
            sức khoẻ       ; SỨC KHỎE       ; CORRECT
            hủy khóa       ; huỷ khoá       ; CORRECT
            tuỳ họa        ; tùy hoạ        ; CORRECT
            khóa           ; khoà           ; WRONG
            # What phones substitute
            Little's law   ; Little’s law   ; CORRECT
            “hot” key      ; "hot" key      ; CORRECT
            5–15           ; 5-15           ; CORRECT
            # Accents
            độ trễ         ; do tre         ; CLOSE
            độ trễ         ; Do  Tre.       ; CLOSE
            độ trễ         ; độ tre         ; WRONG
            bộ nhớ đệm     ; bộ nhớ đêm     ; WRONG
            phiên          ; phiền          ; WRONG
            trạng thái     ; trọng thái     ; WRONG
            trạng thái     ; trang thái     ; WRONG
            resume         ; résumé         ; WRONG
            a ≠ b          ; a = b          ; WRONG
            がく           ; かく           ; WRONG
            # Slips
            stateless      ; statless       ; CLOSE
            stateless      ; statelesss     ; CLOSE
            stateless      ; statelwss      ; CLOSE
            stateless      ; statelses      ; CLOSE
            sticky session ; sticky sesion  ; CLOSE
            nghiệp vụ      ; ngiệp vụ       ; CLOSE
            stateless      ; statles        ; WRONG
            sticky session ; stiky sesion   ; WRONG
            synchronous    ; asynchronous   ; WRONG
            asynchronous   ; synchronous    ; WRONG
            effect         ; affect         ; WRONG
            hash ring      ; hash rung      ; WRONG
            read through   ; read trough    ; CLOSE
            # Real words
            shard          ; shared         ; WRONG
            shard key      ; Shared key     ; WRONG
            shard          ; shardd         ; CLOSE
            # Short words, acronyms, digits and symbols
            TTL            ; TLS            ; WRONG
            HTTPS          ; HTTP           ; WRONG
            HTTPS          ; https          ; CORRECT
            CRC16          ; CRC32          ; WRONG
            base64         ; bose64         ; WRONG
            16384          ; 16385          ; WRONG
            C++            ; C              ; WRONG
            count++        ; count+         ; WRONG
            count          ; count1         ; WRONG
            x²             ; x2             ; WRONG
            # Hyphens
            round-robin    ; round robin    ; CLOSE
            round robin    ; round-robin    ; CLOSE
            a-b            ; a b            ; WRONG
            -5             ; 5              ; WRONG
            # Several keys
            RAM|bộ nhớ     ; bộ nhớ         ; CORRECT
            color | colour ; colour         ; CORRECT
            a \\|\\| b|or  ; a || b         ; CORRECT
            a \\|\\| b|or  ; a              ; WRONG
            \\d+           ; \\d+           ; CORRECT
            # Nothing
            anything       ; ``             ; UNREADABLE
            anything       ; ` \u200b\u00a0` ; UNREADABLE
            """)
    void judgesAnAnswer(String key, String typed, Verdict verdict) {
        assertThat(grade(blank(key), typed).verdict()).isEqualTo(verdict);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            HttpOnly     ; ` HttpOnly ` ; CORRECT
            print('a b') ; print(‘a  b’) ; CORRECT
            khóa         ; khoá         ; CORRECT
            HttpOnly     ; httponly     ; WRONG
            HttpOnly     ; HttpOnly.    ; WRONG
            necessary    ; neccessary   ; WRONG
            độ trễ       ; do tre       ; WRONG
            """)
    void anExactBlankForgivesOnlyTheKeyboard(String key, String typed, Verdict verdict) {
        assertThat(grade(exact(key), typed).verdict()).isEqualTo(verdict);
    }
}
