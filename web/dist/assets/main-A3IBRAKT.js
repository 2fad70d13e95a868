/*! Bundled libraries and their licences: /notices.txt */
import"./chunk-UQ76KTWV.js";import"./chunk-GUKMOQCC.js";import"./chunk-75KIRYMU.js";
