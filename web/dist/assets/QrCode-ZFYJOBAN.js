/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-NR4RWIQL.js";import"./chunk-UQ76KTWV.js";import"./chunk-GUKMOQCC.js";import"./chunk-75KIRYMU.js";export{a as QrCode};
