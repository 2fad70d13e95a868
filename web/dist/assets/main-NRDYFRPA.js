/*! Bundled libraries and their licences: /notices.txt */
import"./chunk-MG7ET2R2.js";import"./chunk-GUKMOQCC.js";import"./chunk-75KIRYMU.js";
