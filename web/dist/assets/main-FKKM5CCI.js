/*! Bundled libraries and their licences: /notices.txt */
import"./chunk-ZKZE46RS.js";import"./chunk-GUKMOQCC.js";import"./chunk-75KIRYMU.js";
