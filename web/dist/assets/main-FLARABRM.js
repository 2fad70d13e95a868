/*! Bundled libraries and their licences: /notices.txt */
import"./chunk-QQ4VAHYT.js";import"./chunk-GUKMOQCC.js";import"./chunk-75KIRYMU.js";
