/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-4UAZBEIP.js";import"./chunk-NBWKYARY.js";import"./chunk-GUKMOQCC.js";import"./chunk-75KIRYMU.js";export{a as QrCode};
